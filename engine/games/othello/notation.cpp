#include <fmt/core.h>

#include "engine/games/othello/othello.hpp"
#include "engine/games/stones/stones.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::othello {
namespace {

bool begins_with_square(std::string_view text) {
  return text.size() >= 2 && to_lower(text[0]) >= 'a' && to_lower(text[0]) <= 'h' &&
         text[1] >= '1' && text[1] <= '8';
}

/// "d4, e4 and e5".
std::string list_squares(Squares squares) {
  std::string list;
  while (squares != 0) {
    const auto square = static_cast<Square>(std::countr_zero(squares));
    squares &= squares - 1;
    if (!list.empty()) list += squares == 0 ? " and " : ", ";
    list += square_name(square);
  }
  return list;
}

}  // namespace

OrRejection<Move> Othello::read_unusual(std::string_view text) {
  const std::string plain = all_ascii(text) ? "" : plain_notation(text);
  text = trim(plain.empty() ? text : plain);
  if (text.size() == 2 && begins_with_square(text)) return read(text);
  if (is_one_of(text, std::array{"pass", "pa", "ps", "--"})) return forced_pass;
  if (text.size() == 2 && is_letter(text[0]) && is_digit(text[1])) return reject(rules::off_board);
  return reject(unreadable_move, "f5");
}

std::vector<std::string_view> Othello::moves_in(std::string_view word) {
  std::vector<std::string_view> moves;
  std::size_t squares = 0;
  for (std::string_view rest = word; !rest.empty(); rest.remove_prefix(moves.back().size())) {
    std::size_t length = 0;
    while (length < rest.size() && !begins_with_square(rest.substr(length))) ++length;
    if (length == 0) ++squares;
    // What lies between two squares is a pass, or else a move that will be refused.
    moves.push_back(rest.substr(0, length == 0 ? 2 : length));
  }
  // Two thirds of it must be squares.
  if (3 * squares < word.size()) moves.clear();
  return moves;
}

std::string Othello::spell(Move move) {
  return move == forced_pass ? "pass" : square_name(code_of(move));
}

std::vector<Move> Othello::all_moves() {
  std::vector<Move> moves;
  for (unsigned code = 0; code <= code_of(forced_pass); ++code)
    moves.push_back(move_from_code(code));
  return moves;
}

std::string Othello::describe(const State& state, Move move) {
  if (move == forced_pass) return "had no move, and passed";
  std::string text = fmt::format("disc on {}, turned {}", spell(move),
                                 list_squares(enclosed_by(code_of(move), state.own, state.enemy)));
  if (const std::string_view last = score(reduce(state, move)); !last.empty())
    text.append(", ended the game at ").append(last);
  return text;
}

std::string letters_of(const State& state) {
  std::string letters(square_count, '.');
  for (const Side side : {Side::first, Side::second}) {
    for (Squares rest = state.discs_of(side); rest != 0; rest &= rest - 1)
      letters[static_cast<Square>(std::countr_zero(rest))] = Othello::piece_letters[index_of(side)];
  }
  return letters;
}

std::string Othello::to_fen(const State& state) {
  return stones::write_rows({board_width, letters_of(state)}) + ' ' +
         piece_letters[index_of(state.to_move)];
}

Result<State> Othello::from_fen(std::string_view text) {
  const auto rows = stones::read_rows(take_word(text), board_width, board_width);
  if (!rows) return tl::unexpected(rows.error());
  const std::string_view side = take_word(text);
  if (side != "b" && side != "w") return refuse("the side to move must be b or w");
  if (!trim(text).empty()) return refuse("it must end after the side to move");
  State state{.to_move = side == "b" ? Side::first : Side::second};
  for (Square square = 0; square < square_count; ++square) {
    if (const char letter = rows->letters[square]; letter != '.')
      (letter == side[0] ? state.own : state.enemy) |= only(square);
  }
  if ((state.own | state.enemy) == 0) return refuse("the board has no disc");
  return state;
}

std::optional<Tag> Othello::foreign_tag(const Tags& tags) {
  constexpr std::array own{"", "?", "-", "standard", "from position", "othello", "reversi"};
  if (const std::string_view variant = trim(tags["Variant"]); !is_one_of(variant, own))
    return Tag{"Variant", variant};
  // PDN numbers its games, and has no number for this one.
  const std::string_view type = trim(tags["GameType"]);
  return !type.empty() && is_digit(type[0]) ? std::optional(Tag{"GameType", type}) : std::nullopt;
}

}  // namespace boardlog::othello
