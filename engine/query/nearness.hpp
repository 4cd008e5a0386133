#pragma once

// How near a game comes to a position. The distance between two positions is the number of cells
// whose contents differ, so neither the side to move nor any right counts. On a board of
// stones it is that of the nearest turned or mirrored image.

#include <limits>

#include "engine/query/every_line.hpp"

namespace boardlog {

/// Greater than any distance.
inline constexpr unsigned any_distance = std::numeric_limits<unsigned>::max();

/// The least distance of any position of the game. Nothing if the game is of another kind, or if
/// that is not less than `bound`. A low bound saves time.
std::optional<unsigned> least_distance(const Record& record, const Position& position, Lines lines,
                                       unsigned bound = any_distance);

struct Approach {
  unsigned distance = 0;
  Path path;  ///< The moves that lead there, chosen as `find_path` chooses.
};

std::optional<Approach> nearest_approach(const Record& record, const Position& position,
                                         Lines lines);

}  // namespace boardlog
