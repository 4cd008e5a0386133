#include <fmt/format.h>

#include "engine/games/go/go.hpp"
#include "engine/games/stones/stones.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::go {
namespace {

constexpr auto point_names = [] {
  std::array<std::array<char, 4>, no_point> names{};
  for (Point point = 0; point < no_point; ++point) {
    if (column_of(point) >= most_width) continue;
    const unsigned number = row_of(point) + 1;
    const auto tens = static_cast<char>('0' + number / 10);
    const auto units = static_cast<char>('0' + number % 10);
    const char letter = column_letters[column_of(point)];
    names[point] = {letter, number < 10 ? units : tens, number < 10 ? '\0' : units, '\0'};
  }
  return names;
}();

/// "3 stones (A1, A2, B1)"; a large group is only counted.
std::string stones_text(const WideCells& points) {
  constexpr std::size_t most_named = 8;
  std::vector<std::string_view> names;
  for_each_point(points, [&](Point point) { names.emplace_back(name_of(point)); });
  const std::string count = fmt::format("{} stone{}", names.size(), names.size() == 1 ? "" : "s");
  return names.size() > most_named ? count : fmt::format("{} ({})", count, fmt::join(names, ", "));
}

/// The rows of a FEN, or "9x9" for an empty board.
Result<State> board_from(std::string_view field) {
  if (const std::size_t cross = field.find('x'); cross != std::string_view::npos) {
    const auto width = parse_number<std::uint8_t>(field.substr(0, cross));
    if (!width || *width < least_width || *width > most_width ||
        field.substr(0, cross) != field.substr(cross + 1))
      return refuse(
          fmt::format("a board is square, from {0}x{0} to {1}x{1}", least_width, most_width));
    return State{.width = *width};
  }
  const auto rows = stones::read_rows(field, least_width, most_width);
  if (!rows) return tl::unexpected(rows.error());
  State state{.width = static_cast<std::uint8_t>(rows->width)};
  for (unsigned cell = 0; cell < rows->letters.size(); ++cell) {
    if (rows->letters[cell] == '.') continue;
    state.stones[rows->letters[cell] == 'b' ? 0 : 1].add(
        code_of(Go::move_at(state, {cell % rows->width, cell / rows->width})));
  }
  return state;
}

}  // namespace

const char* name_of(Point point) { return point == no_point ? "pass" : point_names[point].data(); }

std::optional<Points> read_result(std::string_view result) {
  result = trim(result);
  if (is_one_of(result, std::array{"0", "jigo", "draw"}))
    return Points{Points::win / 2, Points::win / 2};
  if (equal_ignoring_case(result, "both lost")) return Points{};
  const std::string_view winner = take_while(result, is_letter);
  const bool is_black = is_one_of(winner, std::array{"b", "black"});
  result = trim(result);
  if ((!is_black && !is_one_of(winner, std::array{"w", "white"})) || !skip(result, "+"))
    return std::nullopt;
  return Points{is_black ? Points::win : 0, is_black ? 0 : Points::win,
                !is_one_of(trim(result), std::array{"f", "forfeit", "bye"})};
}

[[gnu::flatten]] OrRejection<Move> Go::read(std::string_view text) {
  text = trim(text);
  if ((text.size() == 2 || text.size() == 3) && is_digit(text[1]) && is_digit(text.back())) {
    const char letter = to_upper(text[0]);
    const auto units = static_cast<unsigned>(text.back() - '0');
    const unsigned number =
        text.size() == 2 ? units : 10 * static_cast<unsigned>(text[1] - '0') + units;
    if (is_upper(letter) && letter != 'I' && number >= 1 && number <= most_width) {
      const auto column = static_cast<unsigned>(letter - (letter > 'I' ? 'B' : 'A'));
      return move_from_code(point_at(column, number - 1));
    }
  }
  if (equal_ignoring_case(text, "pass")) return pass;
  return reject(unreadable_move, "Q16 or pass");
}

std::string Go::describe(const State& state, Move move) {
  const unsigned mover = index_of(state.to_move);
  if (move == pass) return fmt::format("{} passes", info.sides[mover]);
  State before = state;
  before.stones[mover].add(code_of(move));
  const State after = reduce(state, move);
  std::string text = fmt::format("{} plays {}", info.sides[mover], spell(move));
  for (const unsigned side : {0U, 1U}) {
    if (before.stones[side] == after.stones[side]) continue;
    text += (side == mover ? " and gives up " : " and captures ") +
            stones_text(before.stones[side] ^ after.stones[side]);
  }
  return after.ko == no_point ? text : text + " in a ko";
}

std::string letters_of(const State& state) {
  std::string letters(std::size_t{state.width} * state.width, '.');
  for (const unsigned side : {0U, 1U}) {
    for_each_point(state.stones[side], [&](Point point) {
      const unsigned cell = (state.width - 1 - row_of(point)) * state.width + column_of(point);
      letters[cell] = Go::piece_letters[side];
    });
  }
  return letters;
}

std::string Go::to_fen(const State& state) {
  return fmt::format("{} {} {}", stones::write_rows({state.width, letters_of(state)}),
                     piece_letters[index_of(state.to_move)],
                     state.ko == no_point ? "-" : name_of(state.ko));
}

Result<State> Go::from_fen(std::string_view text) {
  const std::string_view board = take_word(text);
  auto state = board_from(board);
  if (!state) return state;
  const std::string_view side = take_word(text);
  if (!is_one_of(side, std::array{"b", "w"}) && !(side.empty() && contains(board, 'x')))
    return refuse("the side to move, b or w, must follow the rows");
  state->to_move = equal_ignoring_case(side, "w") ? Side::second : Side::first;
  const std::string_view ko = take_word(text);
  // With only two fields, a FEN of that size is Othello's.
  if (ko.empty() && state->width == 8 && !contains(board, 'x'))
    return refuse("on 8 by 8 it needs its third field: the point of a ko, or -");
  if (!ko.empty() && ko != "-") {
    const auto point = read(ko);
    if (!point || !can_be_ko(*state, code_of(*point)))
      return refuse("the third field must be -, or a point on which a ko has just been taken");
    state->ko = static_cast<std::uint16_t>(code_of(*point));
  }
  if (!trim(text).empty()) return refuse("it has only three fields");
  return state;
}

std::vector<State> Go::readings(std::string_view fen) {
  const auto state = from_fen(fen);
  take_word(fen);
  take_word(fen);
  if (!state || !trim(fen).empty()) return {};
  std::vector<State> states;
  for (Point point = 0; point < no_point; ++point) {
    if (can_be_ko(*state, point))
      states.emplace_back(*state).ko = static_cast<std::uint16_t>(point);
  }
  states.push_back(*state);
  return states;
}

}  // namespace boardlog::go
