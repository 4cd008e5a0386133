// The tags by which a record says that it is chess, Chess960, or neither.

#include "engine/games/chess/chess960.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::chess {
namespace {

template <class Names>
std::optional<Tag> tag_against(const Tags& tags, const Names& variants) {
  constexpr std::array silent{"", "?", "-", "from position"};
  if (const auto variant = tags.find("Variant");
      variant && !is_one_of(trim(*variant), silent) && !is_one_of(trim(*variant), variants)) {
    return Tag{"Variant", *variant};
  }
  // PDN numbers its games, and gives chess 0. Words here are someone's own, like "Blitz".
  const std::string_view type = trim(tags["GameType"]);
  if (!type.empty() && is_digit(type[0]) && trim(type.substr(0, type.find(','))) != "0")
    return Tag{"GameType", type};
  return std::nullopt;
}

}  // namespace

std::optional<Tag> Chess::foreign_tag(const Tags& tags) {
  return tag_against(tags, std::array{"standard", "chess", "normal", "classical"});
}

std::optional<Tag> Chess960::foreign_tag(const Tags& tags) {
  return tag_against(tags, std::array{"chess960", "chess 960", "chess-960", "960", "fischerandom",
                                      "fischerrandom", "fischer random", "fischer random chess",
                                      "frc", "dfrc", "freestyle", "freestyle chess"});
}

}  // namespace boardlog::chess
