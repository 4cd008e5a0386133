#include "engine/games/discs/game_type.hpp"

#include <array>

#include "engine/text/ascii.hpp"

namespace boardlog::discs {

std::optional<Tag> foreign_tag(const Tags& tags, std::string_view long_type,
                               std::span<const std::string_view> variants) {
  const std::string_view type = trim(tags["GameType"]);
  for (std::string_view rest = type; !rest.empty() && !long_type.empty();) {
    const std::string_view field = trim(take_until(rest, ','));
    std::string_view own = take_until(long_type, ',');
    bool agrees = false;
    while (!own.empty()) agrees = equal_ignoring_case(field, take_until(own, '|')) || agrees;
    if (!agrees) return Tag{"GameType", type};
  }
  constexpr std::array silent{"", "?", "standard", "from position"};
  const std::string_view variant = trim(tags["Variant"]);
  if (is_one_of(variant, silent) || is_one_of(variant, variants)) return std::nullopt;
  return Tag{"Variant", variant};
}

}  // namespace boardlog::discs
