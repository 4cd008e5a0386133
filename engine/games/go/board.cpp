#include "engine/games/go/board.hpp"

namespace boardlog::go {
namespace {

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
    const std::uint32_t breathing =
        beside(state.empty_in(row)) | state.empty_in(row - 1) | state.empty_in(row + 1);
    if ((found & breathing) != 0) return 0;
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

unsigned lift_groups(State& state, Point point) {
  const Side enemy = state.to_move;
  const unsigned row = row_of(point);
  const std::uint32_t bit = 1U << column_of(point);
  const std::array<std::pair<unsigned, std::uint32_t>, 4> neighbours{
      {{row, bit << 1U}, {row, bit >> 1U}, {row - 1, bit}, {row + 1, bit}}};
  const std::uint32_t liberties = (beside(bit) & state.empty_in(row)) |
                                  (bit & (state.empty_in(row - 1) | state.empty_in(row + 1)));
  bool is_enclosed = liberties == 0;
  unsigned taken = 0;
  Point emptied = no_point;
  for (const auto& [next_row, next_bit] : neighbours) {
    is_enclosed = is_enclosed && (state.stones_in(next_row, opponent(enemy)) & next_bit) == 0;
    if ((state.stones_in(next_row, enemy) & next_bit) == 0) continue;
    const unsigned lifted = lift_if_dead(state, enemy, next_row, next_bit);
    if (lifted > 0) emptied = point_at(static_cast<unsigned>(std::countr_zero(next_bit)), next_row);
    taken += lifted;
  }
  if (taken == 1 && is_enclosed) state.ko = static_cast<std::uint16_t>(emptied);
  return taken > 0 || liberties != 0 ? taken : lift_if_dead(state, opponent(enemy), row, bit);
}

}  // namespace boardlog::go
