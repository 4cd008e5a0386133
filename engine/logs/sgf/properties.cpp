#include "engine/logs/sgf/properties.hpp"

#include <algorithm>

#include "engine/logs/sgf/syntax.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::sgf {
namespace {

constexpr auto renamed =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"PB", "Black"},
                                                                  {"PW", "White"},
                                                                  {"DT", "Date"},
                                                                  {"EV", "Event"},
                                                                  {"RO", "Round"},
                                                                  {"PC", "Site"},
                                                                  {"RE", "Result"}});

/// Names of one or two capitals.
class NameSet {
 public:
  explicit constexpr NameSet(std::string_view words) {
    while (!words.empty()) {
      const std::string_view name = take_word(words);
      second_letters_.at(static_cast<std::size_t>(name[0] - 'A')) |= bit_of_second(name);
    }
  }
  [[nodiscard]] bool has(std::string_view name) const {
    return !name.empty() && name.size() <= 2 && is_upper(name.front()) && is_upper(name.back()) &&
           (second_letters_[static_cast<std::size_t>(name[0] - 'A')] & bit_of_second(name)) != 0;
  }

 private:
  static constexpr std::uint32_t bit_of_second(std::string_view name) {
    return name.size() == 1 ? 1U : 2U << static_cast<unsigned>(name[1] - 'A');
  }

  std::array<std::uint32_t, 26> second_letters_{};  ///< By the first.
};

constexpr NameSet game_names(
    "PB PW DT RE EV RO KM BR WR PC AN BT CP GC GN HA ON OT RU SO TM US WT");
constexpr NameSet node_names(
    "C N AR CR DD LB LN MA SL SQ TR L M DM GB GW HO UC V BM DO IT TE KO MN BL WL OB OW FG PM VW TB "
    "TW");
constexpr NameSet board_names("B W AB AW AE");
constexpr NameSet file_names("GM FF CA SZ");

}  // namespace

std::vector<Spot> Grid::spots_in(std::string_view value) const {
  const std::size_t colon = value.find(':');
  const auto first = spot_at(trim(value.substr(0, colon)));
  const auto last =
      colon == std::string_view::npos ? first : spot_at(trim(value.substr(colon + 1)));
  std::vector<Spot> spots;
  if (!first || !last) return spots;
  for (unsigned y = std::min(first->y, last->y); y <= std::max(first->y, last->y); ++y) {
    for (unsigned x = std::min(first->x, last->x); x <= std::max(first->x, last->x); ++x)
      spots.push_back({x, y});
  }
  return spots;
}

bool Grid::is_pass(std::string_view point) const {
  return point.empty() || (point == "tt" && size <= usual_size) ||
         equal_ignoring_case(point, "pass");
}

std::string Grid::take_point(std::string_view& text) const {
  if (text.empty()) return "";
  const char letter = to_upper(text[0]);
  text.remove_prefix(1);
  const unsigned number = parse_number<unsigned>(take_while(text, is_digit)).value_or(0);
  const auto x = static_cast<unsigned>(letter - (letter > 'I' ? 'B' : 'A'));
  if (letter == 'I' || x >= size || number == 0 || number > size) return "";
  return point_of({x, size - number});
}

std::string point_of(Spot spot) {
  return {static_cast<char>('a' + spot.x), static_cast<char>('a' + spot.y)};
}

std::string_view tag_of_property(std::string_view name) {
  for (const auto& [property, tag] : renamed) {
    if (property == name) return tag;
  }
  return name;
}

std::string_view property_of_tag(std::string_view key) {
  for (const auto& [property, tag] : renamed) {
    if (equal_ignoring_case(tag, key)) return property;
    if (property == key) return "";
  }
  const bool is_taken = is_about_a_node(key) || changes_the_board(key) || is_about_the_file(key) ||
                        key == tags_property || key == ko_property;
  // Only old versions have a digit in a name, and then only as the second of two characters.
  const bool is_writable =
      is_property_name(key) && (key.size() == 2 || std::ranges::none_of(key, is_digit));
  return is_writable && !is_taken ? key : "";
}

bool is_about_the_game(std::string_view name) { return game_names.has(name); }

bool is_about_a_node(std::string_view name) {
  return name == glyphs_property || node_names.has(name);
}

bool changes_the_board(std::string_view name) { return board_names.has(name); }

bool is_about_the_file(std::string_view name) { return file_names.has(name); }

}  // namespace boardlog::sgf
