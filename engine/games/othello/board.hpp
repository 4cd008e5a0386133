#pragma once

// Squares, and the lines of discs that a move encloses.

#include <array>
#include <bit>
#include <cstdint>

namespace boardlog::othello {

/// In reading order: a1, at the top left, is 0, b1 is 1, and h8 is 63.
using Square = unsigned;
/// A set of squares, a bit for each.
using Squares = std::uint64_t;

inline constexpr unsigned board_width = 8;
inline constexpr unsigned square_count = board_width * board_width;

constexpr Squares only(Square square) { return Squares{1} << square; }
/// "f5", as static text.
const char* square_name(Square square);

/// The squares from one to the edge of the board, in each direction.
struct Rays {
  std::array<Squares, 4> rising;  ///< Toward higher bits.
  std::array<Squares, 4> falling;
};
extern const std::array<Rays, square_count> rays_from;

/// The enemy discs that a disc on the square would turn. It takes no branch, since none could be
/// predicted. On each ray, the nearest square with no enemy disc must have one of the mover's.
[[gnu::pure]] inline Squares enclosed_by(Square square, Squares own, Squares enemy) {
  Squares turned = 0;
  for (const Squares ray : rays_from[square].rising) {
    const Squares stops = ray & ~enemy;
    const Squares end = stops & -stops & own;
    turned |= (end - static_cast<Squares>(end != 0)) & ray;
  }
  for (const Squares ray : rays_from[square].falling) {
    const Squares end = only(63 - static_cast<unsigned>(std::countl_zero((ray & ~enemy) | 1U)));
    turned |= -((end & own & ray) << 1U) & ray;
  }
  return turned;
}

/// The empty squares on which a disc would turn some.
Squares playable(Squares own, Squares enemy);

}  // namespace boardlog::othello
