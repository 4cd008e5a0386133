#include <algorithm>

#include <fmt/core.h>

#include "engine/games/checkers/checkers.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::checkers {
namespace {

Square square_numbered(std::string_view digits) {
  const unsigned number = parse_number<unsigned>(digits).value_or(0);
  return number >= 1 && number <= 32 ? static_cast<Square>(number - 1) : Square::none;
}

OrRejection<Checkers::Written> read_plain(std::string_view text) {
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

std::string list_squares(Squares squares, Squares kings, std::string_view separator) {
  std::string text;
  for (; squares != 0; squares &= squares - 1) {
    if (!text.empty()) text += separator;
    if (has(kings, first_of(squares))) text += 'K';
    text += name_of(first_of(squares));
  }
  return text;
}

std::optional<Side> side_lettered(std::string_view letter) {
  if (equal_ignoring_case(letter, "B")) return black;
  if (equal_ignoring_case(letter, "W")) return white;
  return std::nullopt;
}

/// Places "17", "K17" or a range such as "1-12".
std::optional<std::string> place_item(std::string_view item, Side side, State& state) {
  std::string_view range = item;
  const bool is_king = skip(range, "K") || skip(range, "k");
  const bool is_range = contains(range, '-');
  const Square first = square_numbered(trim(take_until(range, '-')));
  const Square last = is_range ? square_numbered(trim(range)) : first;
  if (first == Square::none || last == Square::none || last < first) {
    return fmt::format("\"{}\" is not on the board, whose squares are 1 to 32", excerpt(item));
  }
  for (unsigned n = index_of(first); n <= index_of(last); ++n) {
    const auto square = static_cast<Square>(n);
    if (has(state.occupied(), square))
      return fmt::format("square {} is listed twice", name_of(square));
    if (!is_king && has(crowning_row(side), square)) {
      return fmt::format("{}'s man on {} would have been crowned", name_of(side), name_of(square));
    }
    state.put(square, side, is_king);
  }
  return std::nullopt;
}

/// 21 is English checkers. The long form may go on to say that the board is turned or renumbered.
bool is_own_game_type(std::string_view value) {
  constexpr std::array usual{"21", "B", "8", "8", "N1", "0"};
  return std::ranges::all_of(usual, [&](std::string_view field) {
    return value.empty() || equal_ignoring_case(trim(take_until(value, ',')), field);
  });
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
  if (path.jumped != 0) text += ", took " + list_squares(path.jumped, state.kings, " and ");
  if (!was_king && has(next.kings, path.to())) text += ", crowned";
  if (legal_moves(next).empty()) text += ", won the game";
  return text;
}

std::string Checkers::to_fen(const State& state) {
  return fmt::format("{}:W{}:B{}", name_of(state.to_move)[0],
                     list_squares(state.of(white), state.kings, ","),
                     list_squares(state.of(black), state.kings, ","));
}

Result<State> Checkers::from_fen(std::string_view text) {
  text = trim(text);
  if (text.ends_with('.')) text.remove_suffix(1);
  const auto to_move = side_lettered(trim(take_until(text, ':')));
  if (!to_move) return refuse("it must begin with the side to move, as in B:W21,K30:B1,2");
  State state{.to_move = *to_move};
  std::optional<Side> listed;
  for (int list = 0; list < 2; ++list) {
    std::string_view items = trim(take_until(text, ':'));
    const auto side = side_lettered(items.substr(0, 1));
    if (!side || side == listed)
      return refuse("it must list White's and Black's squares, as in B:W21,K30:B1,2");
    listed = side;
    for (items.remove_prefix(1); !trim(items).empty();) {
      if (const auto fault = place_item(trim(take_until(items, ',')), *side, state))
        return refuse(*fault);
    }
  }
  // Some programs add move counters, as :H0:F1.
  while (!text.empty()) {
    const std::string_view field = trim(take_until(text, ':'));
    if (!field.starts_with('H') && !field.starts_with('F'))
      return refuse("it has more than two lists of squares");
  }
  return state;
}

std::optional<Tag> Checkers::foreign_tag(const Tags& tags) {
  constexpr std::array english{"",         "?",        "standard",     "english",
                               "american", "checkers", "from position"};
  if (const std::string_view type = trim(tags["GameType"]); !is_own_game_type(type))
    return Tag{"GameType", type};
  if (const std::string_view variant = trim(tags["Variant"]); !is_one_of(variant, english))
    return Tag{"Variant", variant};
  return std::nullopt;
}

}  // namespace boardlog::checkers
