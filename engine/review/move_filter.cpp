#include "engine/review/move_filter.hpp"

#include "engine/review/stages.hpp"

namespace boardlog {

std::vector<JudgedMove> MoveFilter::moves_of(const Record& record, std::optional<Side> side) const {
  std::vector<JudgedMove> moves = judged_moves(record);
  std::erase_if(moves, [&](const JudgedMove& move) {
    return side.value_or(move.side) != move.side ||
           fault.value_or(move.judgement) != move.judgement;
  });
  if (stage.empty() || moves.empty()) return moves;
  const Phases phases(record);
  std::erase_if(moves, [&](const JudgedMove& move) {
    return phases.of(move) != stage && clock_band_of(move) != stage;
  });
  return moves;
}

}  // namespace boardlog
