#include <algorithm>

#include <fmt/core.h>

#include "engine/games/checkers/checkers.hpp"
#include "engine/games/discs/game_type.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::checkers {
namespace {

Square square_numbered(std::string_view digits) {
  int number = 0;
  for (const char digit : digits) number = 10 * number + (digit - '0');
  return number >= 1 && number <= 32 ? static_cast<Square>(number - 1) : Square::none;
}

[[gnu::flatten]] OrRejection<Checkers::Written> read_plain(std::string_view text) {
  Checkers::Written written;
  text = trim(text);
  while (!text.empty() && contains("!?*", text.back())) text.remove_suffix(1);
  while (written.length < most_stops) {
    const std::string_view digits = take_while(text, is_digit);
    if (digits.empty() || digits.size() > 2) break;
    written.squares[written.length++] = square_numbered(digits);
    if (text.empty() && written.length > 1) return written;
    take_while(text, is_blank);
    if (text.empty() || (text[0] != '-' && to_lower(text[0]) != 'x' && text[0] != ':')) break;
    text.remove_prefix(1);
    take_while(text, is_blank);
  }
  return reject(unreadable_move, "11-15 or 13x22x31, by the squares 1 to 32");
}

}  // namespace

OrRejection<Checkers::Written> Checkers::read(std::string_view text) {
  return all_ascii(text) ? read_plain(text) : read_plain(plain_notation(text));
}

std::string Checkers::spell(Move move) {
  const Path& path = path_of(move);
  std::string text;
  for (const Square stop : path.stops()) {
    if (!text.empty()) text += path.jumped == 0 ? '-' : 'x';
    text += name_of(stop);
  }
  return text;
}

std::string Checkers::describe(const State& state, Move move) {
  const Path& path = path_of(move);
  const State next = reduce(state, move);
  const bool was_king = has(state.kings, path.from());
  std::string text = fmt::format("{} to {}", was_king ? "king" : "man", name_of(path.to()));
  if (path.jumped != 0) text += ", took " + list_places(grid, path.jumped, state.kings, " and ");
  if (!was_king && has(next.kings, path.to())) text += ", crowned";
  if (legal_moves(next).empty()) text += ", won the game";
  return text;
}

std::string Checkers::to_fen(const State& state) { return write_fen(grid, state.setup()); }

Result<State> Checkers::from_fen(std::string_view text) {
  return read_fen(grid, text).map([](const discs::Setup& setup) {
    return State{{static_cast<Squares>(setup.black), static_cast<Squares>(setup.white)},
                 static_cast<Squares>(setup.kings),
                 setup.is_whites_turn ? white : black};
  });
}

std::optional<Tag> Checkers::foreign_tag(const Tags& tags) {
  constexpr std::array<std::string_view, 3> names{"english", "american", "checkers"};
  return discs::foreign_tag(tags, "21,B,8,8,N1,0", names);
}

}  // namespace boardlog::checkers
