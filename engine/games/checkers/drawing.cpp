#include <algorithm>
#include <iterator>

#include "engine/games/checkers/checkers.hpp"

namespace boardlog::checkers {

Picture Checkers::draw(const State& state, std::optional<Move> last_move) {
  Squares marked = 0;
  if (last_move) {
    for (const Square stop : path_of(*last_move).stops()) marked |= bit(stop);
  }
  return discs::draw_board(grid, state.setup(), marked, !legal_moves(state).empty());
}

std::vector<std::size_t> Checkers::touches(const State& /*state*/, Move move) {
  std::vector<std::size_t> cells;
  std::ranges::transform(path_of(move).stops(), std::back_inserter(cells),
                         [](Square stop) { return grid.cell_of(static_cast<discs::Place>(stop)); });
  return cells;
}

std::string Checkers::arrange(const Arrangement& pieces) {
  return discs::write_fen(grid, discs::arranged(grid, pieces, pieces.to_move == Side::second));
}

std::string Checkers::judge(const State& start, const State& state) {
  std::string text;
  for (unsigned row = 0; row < grid.size; ++row)
    text += row_text(grid, start.setup(), row) + ' ' + row_text(grid, state.setup(), row) + '\n';
  return text;
}

}  // namespace boardlog::checkers
