#pragma once

#include <cstdint>

namespace boardlog {

/// One side's turn, as a 16-bit code that its game can spell without a position.
/// Codes are what the database stores, so a game never renumbers them.
enum class Move : std::uint16_t {};

constexpr unsigned code_of(Move move) { return static_cast<unsigned>(move); }
constexpr Move move_from_code(unsigned code) { return static_cast<Move>(code); }

/// The sides, in the order in which they move from the normal start.
enum class Side : std::uint8_t { first, second };

constexpr Side opponent(Side side) { return static_cast<Side>(static_cast<unsigned>(side) ^ 1U); }
constexpr unsigned index_of(Side side) { return static_cast<unsigned>(side); }

/// Who moves, and in which numbered pair of moves.
struct Turn {
  std::uint32_t pair = 1;
  Side side = Side::first;

  /// The turn that many single moves later.
  [[nodiscard]] constexpr Turn after(std::uint64_t moves) const {
    const std::uint64_t half_pairs = index_of(side) + moves;
    return {static_cast<std::uint32_t>(pair + half_pairs / 2), static_cast<Side>(half_pairs % 2)};
  }
  bool operator==(const Turn&) const = default;
};

}  // namespace boardlog
