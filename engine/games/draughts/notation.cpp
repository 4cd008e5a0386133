#include <utility>

#include <fmt/core.h>

#include "engine/games/discs/setup.hpp"
#include "engine/games/draughts/rules.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::draughts {
namespace {

bool is_file_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'h'; }
bool is_move_sign(char c) { return c == '-' || to_lower(c) == 'x' || c == ':'; }

/// Takes a sign and the blanks around it, or says that there is none.
bool skip_move_sign(std::string_view& text) {
  take_while(text, is_blank);
  if (text.empty() || !is_move_sign(text[0])) return false;
  text.remove_prefix(1);
  take_while(text, is_blank);
  return true;
}

/// Takes the "c" of "cd4" or the "d:" of "d:f6", and gives a square on that file.
std::optional<Square> take_lone_file(std::string_view& text) {
  if (text.size() < 3 || !is_file_letter(text[0]) || is_digit(text[1])) return std::nullopt;
  const auto column = static_cast<unsigned>(to_lower(text[0]) - 'a');
  text.remove_prefix(is_move_sign(text[1]) ? 2 : 1);
  return square_at((column + 1) % 2, column);
}

/// Takes what has the form of a square's name, whether or not the board has that square.
std::string_view take_square_name(bool is_lettered, std::string_view& text) {
  std::size_t length = 0;
  if (!is_lettered) {
    while (length < text.size() && is_digit(text[length])) ++length;
  } else if (text.size() > 1 && is_file_letter(text[0]) && is_digit(text[1])) {
    length = 2;
  }
  return length > 2 ? "" : std::exchange(text, text.substr(length)).substr(0, length);
}

OrRejection<Written> read_plain(const Choices& kind, std::string_view text) {
  Written written;
  text = trim(text);
  while (!text.empty() && contains("!?*", text.back())) text.remove_suffix(1);
  const bool is_lettered = kind.grid.is_algebraic && !text.empty() && !is_digit(text[0]);
  if (const auto square = is_lettered ? take_lone_file(text) : std::nullopt) {
    written.squares[written.length++] = *square;
    written.names_only_a_file = true;
  }
  while (written.length < most_stops) {
    const std::string_view name = take_square_name(is_lettered, text);
    if (name.empty()) break;
    const auto place = kind.grid.place_named(name);
    written.is_off_board = written.is_off_board || !place;
    written.squares[written.length++] = kind.square_of(place.value_or(0));
    if (written.length > 1 && skip(text, "#")) {
      written.choice = parse_number<std::uint8_t>(std::exchange(text, {})).value_or(0);
      if (written.choice == 0) break;
    }
    if (text.empty() && written.length > 1) return written;
    if (!skip_move_sign(text) && !is_lettered) break;
  }
  return reject(unreadable_move, kind.grid.is_algebraic ? "c3-d4 or c3:e5" : "32-28 or 28x19");
}

std::string joined(const Choices& kind, std::span<const Square> stops, char sign) {
  std::string text;
  for (const Square stop : stops) text.append(kind.name_of(stop)) += sign;
  text.pop_back();
  return text;
}

int direction_between(Square from, Square to) {
  const bool goes_right = column_of(to) > column_of(from);
  if (to > from) return directions[goes_right ? 1 : 0];
  return directions[goes_right ? 2 : 3];
}

/// Where a king goes straight on, it may stop on any square; PDN names the one behind the victim.
Route with_standard_stops(Route route) {
  for (std::size_t n = 1; n + 1 < route.length; ++n) {
    Square& stop = route.squares[n];
    const int direction = direction_between(route.squares[n - 1], stop);
    if (direction != direction_between(stop, route.squares[n + 1])) continue;
    while ((stepped(bit(stop), -direction) & route.victims) == 0)
      stop = static_cast<Square>(stop - direction);
  }
  return route;
}

discs::Places places_of(const Choices& kind, Squares squares) {
  discs::Places places = 0;
  for (; squares != 0; squares &= squares - 1)
    places |= discs::only(kind.place_of(first_of(squares)));
  return places;
}

Squares squares_of(const Choices& kind, discs::Places places) {
  Squares squares = 0;
  for (; places != 0; places &= places - 1) squares |= bit(kind.square_of(first_of(places)));
  return squares;
}

discs::Setup setup_of(const Choices& kind, const State& state) {
  return {places_of(kind, state.pieces[index_of(white)]),
          places_of(kind, state.pieces[index_of(black)]), places_of(kind, state.kings),
          state.to_move == white};
}

}  // namespace

OrRejection<Written> read(const Choices& kind, std::string_view text) {
  return all_ascii(text) ? read_plain(kind, text) : read_plain(kind, plain_notation(text));
}

std::string spell(const Choices& kind, Move move) {
  const Ends ends = decode(kind, move);
  const std::string text = joined(kind, std::array{ends.from, ends.to}, ends.captures ? 'x' : '-');
  return ends.choice == 0 ? text : fmt::format("{}#{}", text, ends.choice);
}

std::string notate(const Choices& kind, const State& state, Move move, char capture_sign) {
  const Ends ends = decode(kind, move);
  if (ends.choice == 0)
    return joined(kind, std::array{ends.from, ends.to}, ends.captures ? capture_sign : '-');
  const Route route = with_standard_stops(Captures(kind, state, bit(ends.from)).route_of(ends));
  return joined(kind, route.stops(), capture_sign);
}

std::string describe(const Choices& kind, const State& state, Move move) {
  const Ends ends = decode(kind, move);
  const State next = reduce(kind, state, move);
  const bool was_king = has(state.kings, ends.from);
  std::string text = fmt::format("{} to {}", was_king ? "king" : "man", kind.name_of(ends.to));
  if (ends.captures) {
    text += ", took " + list_places(kind.grid, places_of(kind, state.enemies() & ~next.own()),
                                    places_of(kind, state.kings), " and ");
  }
  if (!was_king && has(next.kings, ends.to)) text += ", crowned";
  if (!can_move(kind, next)) text += ", won the game";
  return text;
}

std::string to_fen(const Choices& kind, const State& state) {
  return write_fen(kind.grid, setup_of(kind, state));
}

Result<State> from_fen(const Choices& kind, std::string_view text) {
  return read_fen(kind.grid, text).map([&](const discs::Setup& setup) {
    return State{{squares_of(kind, setup.white), squares_of(kind, setup.black)},
                 squares_of(kind, setup.kings),
                 setup.is_whites_turn ? white : black};
  });
}

Picture draw(const Choices& kind, const State& state, std::optional<Move> last_move) {
  const Ends ends = decode(kind, last_move.value_or(move_from_code(first_capture_code)));
  const Squares marked = last_move ? bit(ends.from) | bit(ends.to) : 0;
  return draw_board(kind.grid, setup_of(kind, state), places_of(kind, marked),
                    can_move(kind, state));
}

std::vector<std::size_t> touches(const Choices& kind, const State& state, Move move) {
  const auto cell_of = [&](Square square) { return kind.grid.cell_of(kind.place_of(square)); };
  const Ends ends = decode(kind, move);
  if (!ends.captures) return {cell_of(ends.from), cell_of(ends.to)};
  std::vector<std::size_t> cells;
  std::ranges::transform(Captures(kind, state, bit(ends.from)).route_of(ends).stops(),
                         std::back_inserter(cells), cell_of);
  return cells;
}

std::string board_text(const Choices& kind, const State& state) {
  std::string text;
  for (unsigned row = 0; row < kind.grid.size; ++row)
    text += row_text(kind.grid, setup_of(kind, state), row) + '\n';
  return text;
}

}  // namespace boardlog::draughts
