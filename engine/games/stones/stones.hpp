#pragma once

// What games of black and white stones on a square board share.

#include <string>
#include <string_view>

#include "engine/core/picture.hpp"
#include "engine/core/refusal.hpp"

namespace boardlog::stones {

inline constexpr Silhouette stone{"stone", "M50 4a46 46 0 1 0 0 92a46 46 0 1 0 0-92z", ""};

struct Rows {
  unsigned width = 0;
  std::string letters = {};  ///< Row by row from the top left, each 'b', 'w' or '.'.
};

/// The first field of a FEN, such as "5/5/2b2/5/5". The board must be square.
Result<Rows> read_rows(std::string_view field, unsigned least_width, unsigned most_width);
std::string write_rows(const Rows& rows);

}  // namespace boardlog::stones
