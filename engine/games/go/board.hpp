#pragma once

// The stones of a Go board, and how they are captured.

#include <algorithm>
#include <utility>

#include "engine/core/cells.hpp"
#include "engine/core/move.hpp"

namespace boardlog::go {

inline constexpr unsigned least_width = 2;
inline constexpr unsigned usual_width = 19;
inline constexpr unsigned most_width = WideCells::row_count;

/// A point is 32 times its row plus its column, both from 0 at the bottom left. That is its bit in
/// a set, and the code of a move there, so it has the same name on a board of any size.
using Point = unsigned;

constexpr Point point_at(unsigned column, unsigned row) {
  return row * WideCells::row_width + column;
}
constexpr unsigned column_of(Point point) { return point % WideCells::row_width; }
constexpr unsigned row_of(Point point) { return point / WideCells::row_width; }

inline constexpr Point no_point = point_at(0, most_width);
inline constexpr Move pass = move_from_code(no_point);

struct State {
  std::array<WideCells, 2> stones{};  ///< Black's and White's.
  std::uint16_t ko = no_point;        ///< Where the side to move may not take back.
  std::uint8_t width = usual_width;
  Side to_move = Side::first;

  [[nodiscard]] bool is_on_board(Point point) const {
    return column_of(point) < width && row_of(point) < width;
  }
  [[nodiscard]] bool is_occupied(Point point) const {
    return stones[0].has(point) || stones[1].has(point);
  }
  /// These give nothing for a row beyond either edge.
  [[nodiscard]] std::uint32_t stones_in(unsigned row, Side side) const {
    return row < width ? stones[index_of(side)].rows[row] : 0;
  }
  [[nodiscard]] std::uint32_t empty_in(unsigned row) const {
    return row < width ? ~(stones[0].rows[row] | stones[1].rows[row]) & ((1U << width) - 1) : 0;
  }

  bool operator==(const State&) const = default;

  static constexpr int snapshot_version = 1;
  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive& ko& width& to_move;
    for (WideCells& own : stones) {
      for (unsigned row = 0; row < std::min<unsigned>(width, most_width); ++row)
        archive& own.rows[row];
    }
  }
};

/// The points to the left and right of some in a row.
constexpr std::uint32_t beside(std::uint32_t points) { return points << 1U | points >> 1U; }

/// Lifts the groups at and around a new stone that have no liberty, sets the ko, and says how many
/// stones were lifted.
unsigned lift_groups(State& state, Point point);

/// Plays a legal move, and says how many points at most have changed.
inline unsigned play(State& state, Move move) {
  const Side mover = state.to_move;
  const Side enemy = state.to_move = opponent(mover);
  state.ko = no_point;
  if (move == pass) return 0;
  const unsigned row = row_of(code_of(move));
  const std::uint32_t bit = 1U << column_of(code_of(move));
  state.stones[index_of(mover)].rows[row] |= bit;

  // Mostly the stone and each enemy beside it touch an empty point, and nothing can be taken.
  const std::uint32_t below = state.empty_in(row - 1);
  const std::uint32_t level = state.empty_in(row);
  const std::uint32_t above = state.empty_in(row + 1);
  const std::uint32_t shut_in =
      ((bit | (beside(bit) & state.stones_in(row, enemy))) & ~(below | above | beside(level))) |
      (bit & state.stones_in(row - 1, enemy) & ~(state.empty_in(row - 2) | beside(below))) |
      (bit & state.stones_in(row + 1, enemy) & ~(state.empty_in(row + 2) | beside(above)));
  return shut_in == 0 ? 1 : 1 + lift_groups(state, code_of(move));
}

}  // namespace boardlog::go
