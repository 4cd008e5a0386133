#include "engine/games/go/board.hpp"

namespace boardlog::go {
namespace {

/// The points of a row that have an empty one beside, above or below them.
std::uint32_t breathing_in(const State& state, unsigned row) {
  return beside(state.empty_in(row)) | state.empty_in(row - 1) | state.empty_in(row + 1);
}

/// Lifts the side's group on a point, unless it has a liberty. Gives the number lifted.
unsigned lift_if_dead(State& state, Side side, unsigned first_row, std::uint32_t first_bit) {
  WideCells group;
  group.rows[first_row] = first_bit;
  for (std::uint32_t waiting = 1U << first_row; waiting != 0;) {
    const auto row = static_cast<unsigned>(std::countr_zero(waiting));
    waiting &= waiting - 1;
    std::uint32_t& found = group.rows[row];
    for (std::uint32_t fewer = 0; fewer != found;) {
      fewer = found;
      found |= beside(found) & state.stones_in(row, side);
    }
    if ((found & breathing_in(state, row)) != 0) return 0;
    for (const unsigned next : {row - 1, row + 1}) {
      const std::uint32_t joined = found & state.stones_in(next, side);
      if (joined == 0 || (joined & ~group.rows[next]) == 0) continue;
      group.rows[next] |= joined;
      waiting |= 1U << next;
    }
  }
  state.stones[index_of(side)] = state.stones[index_of(side)] ^ group;
  return count_cells(group);
}

}  // namespace

[[gnu::flatten]] unsigned lift_groups(State& state, Point point) {
  const Side enemy = state.to_move;
  const unsigned row = row_of(point);
  const std::uint32_t bit = 1U << column_of(point);
  const bool breathes = (bit & breathing_in(state, row)) != 0;
  unsigned taken = 0;
  Point emptied = no_point;
  for (const unsigned next : {row - 1, row, row + 1}) {
    std::uint32_t doubtful = (next == row ? beside(bit) : bit) & state.stones_in(next, enemy) &
                             ~breathing_in(state, next);
    // The stones on both sides may be of one group, which is then lifted only once.
    for (; doubtful != 0; doubtful &= (doubtful - 1) & state.stones_in(next, enemy)) {
      const auto column = static_cast<unsigned>(std::countr_zero(doubtful));
      const unsigned lifted = lift_if_dead(state, enemy, next, 1U << column);
      if (lifted > 0) emptied = point_at(column, next);
      taken += lifted;
    }
  }
  const Side mover = opponent(enemy);
  if (taken == 1 && !breathes && (beside(bit) & state.stones_in(row, mover)) == 0 &&
      (bit & (state.stones_in(row - 1, mover) | state.stones_in(row + 1, mover))) == 0)
    state.ko = static_cast<std::uint16_t>(emptied);
  return taken > 0 || breathes ? taken : lift_if_dead(state, mover, row, bit);
}

}  // namespace boardlog::go
