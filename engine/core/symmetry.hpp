#pragma once

#include <array>

namespace boardlog {

/// A cell of a square board.
struct Spot {
  unsigned x = 0;  ///< From the left.
  unsigned y = 0;  ///< From the top.
  bool operator==(const Spot&) const = default;
};

/// One of the eight ways to turn or mirror a square board.
struct Symmetry {
  bool mirrors_x = false;
  bool mirrors_y = false;
  bool swaps_axes = false;  ///< After the mirrors.

  constexpr Spot operator()(Spot spot, unsigned width) const {
    const unsigned x = mirrors_x ? width - 1 - spot.x : spot.x;
    const unsigned y = mirrors_y ? width - 1 - spot.y : spot.y;
    return swaps_axes ? Spot{y, x} : Spot{x, y};
  }
  [[nodiscard]] constexpr Symmetry inverse() const {
    return swaps_axes ? Symmetry{mirrors_y, mirrors_x, true} : *this;
  }
  bool operator==(const Symmetry&) const = default;
};

/// The first changes nothing.
inline constexpr std::array<Symmetry, 8> all_symmetries{{{false, false, false},
                                                         {true, false, false},
                                                         {false, true, false},
                                                         {true, true, false},
                                                         {false, false, true},
                                                         {true, false, true},
                                                         {false, true, true},
                                                         {true, true, true}}};

}  // namespace boardlog
