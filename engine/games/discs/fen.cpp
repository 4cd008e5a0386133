#include <fmt/core.h>

#include "engine/games/discs/setup.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::discs {
namespace {

/// Whether the letter is White's; nothing if it is neither side's.
std::optional<bool> is_whites(std::string_view letter) {
  if (!is_one_of(letter, std::array{"W", "B"})) return std::nullopt;
  return to_upper(letter[0]) == 'W';
}

/// Places "17", "K17" or a range such as "1-12".
std::optional<std::string> place_item(Grid grid, std::string_view item, bool is_white,
                                      Setup& setup) {
  std::string_view range = item;
  const bool is_king = skip(range, "K") || skip(range, "k");
  const bool is_range = contains(range, '-') && std::ranges::none_of(range, is_letter);
  const auto first = grid.place_named(trim(is_range ? take_until(range, '-') : range));
  const auto last = is_range ? grid.place_named(trim(range)) : first;
  if (!first || !last || last < first) {
    return fmt::format("\"{}\" is not on the board, whose squares are {}", excerpt(item),
                       grid.range());
  }
  for (Place place = *first; place <= *last; ++place) {
    if (holds(setup.white | setup.black, place))
      return fmt::format("square {} is listed twice", grid.name_of(place));
    if (!is_king && grid.row_of(place) == (is_white ? 0 : grid.size - 1)) {
      return fmt::format("{}'s man on {} would have been crowned", is_white ? "White" : "Black",
                         grid.name_of(place));
    }
    (is_white ? setup.white : setup.black) |= only(place);
    if (is_king) setup.kings |= only(place);
  }
  return std::nullopt;
}

}  // namespace

std::string list_places(Grid grid, Places places, Places kings, std::string_view separator) {
  std::string text;
  for (; places != 0; places &= places - 1) {
    const auto place = static_cast<Place>(std::countr_zero(places));
    if (!text.empty()) text += separator;
    if (holds(kings, place)) text += 'K';
    text += grid.name_of(place);
  }
  return text;
}

std::string write_fen(Grid grid, const Setup& setup) {
  return fmt::format("{}:W{}:B{}", setup.is_whites_turn ? 'W' : 'B',
                     list_places(grid, setup.white, setup.kings, ","),
                     list_places(grid, setup.black, setup.kings, ","));
}

Result<Setup> read_fen(Grid grid, std::string_view text) {
  const std::string_view example = grid.is_algebraic ? "W:Wc3,Ke1:Bb8,d8" : "B:W21,K30:B1,2";
  text = trim(text);
  if (text.ends_with('.')) text.remove_suffix(1);
  const auto to_move = is_whites(trim(take_until(text, ':')));
  if (!to_move)
    return refuse(fmt::format("it must begin with the side to move, as in {}", example));

  Setup setup{.is_whites_turn = *to_move};
  std::optional<bool> listed;
  for (int list = 0; list < 2; ++list) {
    std::string_view items = trim(take_until(text, ':'));
    const auto side = is_whites(items.substr(0, 1));
    if (!side || side == listed)
      return refuse(fmt::format("it must list White's and Black's squares, as in {}", example));
    listed = side;
    for (items.remove_prefix(1); !trim(items).empty();) {
      if (const auto fault = place_item(grid, trim(take_until(items, ',')), *side, setup))
        return refuse(*fault);
    }
  }
  // Some programs add move counters, as :H0:F1.
  while (!text.empty()) {
    const std::string_view field = trim(take_until(text, ':'));
    if (!field.starts_with('H') && !field.starts_with('F'))
      return refuse("it has more than two lists of squares");
  }
  return setup;
}

}  // namespace boardlog::discs
