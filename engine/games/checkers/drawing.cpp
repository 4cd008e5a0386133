#include "engine/games/checkers/checkers.hpp"

namespace boardlog::checkers {

Picture Checkers::draw(const State& state, std::optional<Move> last_move) {
  Squares marked = 0;
  if (last_move) {
    for (const Square stop : path_of(*last_move).stops()) marked |= bit(stop);
  }
  return discs::draw_board(grid, state.setup(), marked, !legal_moves(state).empty());
}

std::string Checkers::judge(const State& start, const State& state) {
  std::string text;
  for (unsigned row = 0; row < grid.size; ++row)
    text += row_text(grid, start.setup(), row) + ' ' + row_text(grid, state.setup(), row) + '\n';
  return text;
}

}  // namespace boardlog::checkers
