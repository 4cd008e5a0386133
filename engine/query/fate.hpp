#pragma once

#include <array>
#include <string_view>

#include "engine/model/record.hpp"

namespace boardlog {

/// How a game ended for one of its players.
enum class Fate : std::uint8_t { won, drawn, lost };
inline constexpr std::array<std::string_view, 3> fate_names{"won", "drawn", "lost"};

/// For the player of the `Black` tag, or of the `White`. After 0-0 both have lost, and after 1/2-0
/// one has drawn and the other lost.
inline Fate fate_of(const Points& points, GameKind kind, bool as_black) {
  const bool is_first = as_black != (side_of_white_tag(kind) == Side::first);
  const Outcome outcome = points.outcome();
  if (outcome == (is_first ? Outcome::one_nil : Outcome::nil_one)) return Fate::won;
  const bool has_half = outcome == (is_first ? Outcome::half_nil : Outcome::nil_half);
  return has_half || outcome == Outcome::draw ? Fate::drawn : Fate::lost;
}

}  // namespace boardlog
