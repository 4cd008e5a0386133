#pragma once

// What a fragment says about its lost start, as a puzzle: choose the contents of 32 squares so
// that no forbidden combination occurs. The search is exhaustive, so "no solution" is a proof.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/games/checkers/paths.hpp"

namespace boardlog::checkers {

/// A set of things that a square may have held at the start, a bit for each letter of ".bwBW".
/// Lower bits are tried first, which keeps solutions sparse.
using Contents = std::uint8_t;

namespace contents {
inline constexpr Contents empty = 0b00001;
inline constexpr Contents any_king = 0b11000;
inline constexpr Contents anything = 0b11111;
constexpr Contents man_of(Side side) { return side == black ? 0b00010 : 0b00100; }
constexpr Contents piece_of(Side side) { return side == black ? 0b01010 : 0b10100; }
}  // namespace contents

/// "At the start, this square held one of these."
struct Claim {
  Square square{};
  Contents contents = contents::anything;
  auto operator<=>(const Claim&) const = default;
};

/// Claims that cannot all be true: a jumper, its victim and an empty square behind.
using Forbidden = std::array<Claim, 3>;

/// What each square may still hold.
using Options = std::array<Contents, 32>;

/// One content for each square, from its options, that makes nothing forbidden true.
std::optional<Options> solve(Options options, const std::vector<Forbidden>& forbidden);

/// For each square, exactly the contents that it has in some solution.
Options all_solutions(Options options, const std::vector<Forbidden>& forbidden);

}  // namespace boardlog::checkers
