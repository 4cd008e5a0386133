#pragma once

// The board of draughts with flying kings, and the few choices by which its kinds differ.

#include <array>
#include <bit>
#include <cstdint>

#include "engine/core/move.hpp"
#include "engine/games/discs/grid.hpp"

namespace boardlog::draughts {

inline constexpr Side white = Side::first;
inline constexpr Side black = Side::second;

constexpr const char* name_of(Side side) { return side == white ? "White" : "Black"; }

/// A set of squares. Each two rows of 10 by 10 take eleven bits, of which the last stays unused,
/// so that every diagonal step is a shift by 5 or 6. A smaller board is the top left part.
using Squares = std::uint64_t;
/// The number of a square's bit.
using Square = std::uint8_t;

constexpr Squares bit(Square square) { return Squares{1} << square; }
constexpr bool has(Squares squares, Square square) { return (squares & bit(square)) != 0; }
constexpr Square first_of(Squares squares) {
  return static_cast<Square>(std::countr_zero(squares));
}

constexpr Square square_at(unsigned row, unsigned column) {
  return static_cast<Square>(row / 2 * 11 + row % 2 * 5 + column / 2);
}
constexpr unsigned row_of(Square square) { return square / 11U * 2 + square % 11U / 5; }
constexpr unsigned column_of(Square square) {
  return square % 11U % 5 * 2 + (row_of(square) + 1) % 2;
}

/// By how many bits a step moves a square: down the board, and then up.
inline constexpr std::array directions{5, 6, -5, -6};

/// The result must be cut to the board. Rotation takes what leaves it to the ten unused high bits.
constexpr Squares stepped(Squares squares, int direction) { return std::rotl(squares, direction); }
constexpr bool is_forward(int direction, Side side) { return (direction < 0) == (side == white); }

/// What sets one kind of draughts apart.
struct Choices {
  discs::Grid grid;
  bool must_take_most = true;
  bool crowns_in_passing = false;  ///< A man that touches the far row captures on as a king.

  Squares squares = rows(0, grid.size);
  std::array<Squares, 2> crowning_rows{rows(0, 1), rows(grid.size - 1, grid.size)};

  [[nodiscard]] constexpr Squares rows(unsigned first, unsigned end) const {
    Squares all = 0;
    for (discs::Place place = first * grid.size / 2; place < end * grid.size / 2; ++place)
      all |= bit(square_of(place));
    return all;
  }
  [[nodiscard]] constexpr Square square_of(discs::Place place) const {
    return static_cast<Square>(grid.size == 10 ? place + place / 10
                                               : square_at(place / 4, place % 4 * 2));
  }
  [[nodiscard]] constexpr discs::Place place_of(Square square) const {
    return (row_of(square) * grid.size + column_of(square)) / 2;
  }
  [[nodiscard]] const char* name_of(Square square) const { return grid.name_of(place_of(square)); }
};

struct State {
  std::array<Squares, 2> pieces{};  ///< By side.
  Squares kings = 0;
  Side to_move = white;

  [[nodiscard]] constexpr Squares own() const { return pieces[index_of(to_move)]; }
  [[nodiscard]] constexpr Squares enemies() const { return pieces[index_of(opponent(to_move))]; }
  [[nodiscard]] constexpr Squares occupied() const { return pieces[0] | pieces[1]; }

  bool operator==(const State&) const = default;

  static constexpr int snapshot_version = 1;
  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive& pieces[0] & pieces[1] & kings& to_move;
  }
};

}  // namespace boardlog::draughts
