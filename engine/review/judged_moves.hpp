#pragma once

// How good each move was, from a game's stored evaluations, by the formulas that Lichess publishes.

#include <vector>

#include "engine/model/judgement.hpp"
#include "engine/model/measures.hpp"

namespace boardlog {

struct JudgedMove {
  std::size_t number = 0;  ///< Of single moves, from 1.
  Side side = Side::first;
  Judgement judgement = Judgement::sound;
  int loss = 0;         ///< In hundredths of a pawn. No lead counts for more than ten pawns.
  double accuracy = 0;  ///< From 0 to 100.
  double weight = 0;    ///< It is high where the game hung in the balance.
  std::optional<TimeLeft> clock = {};
};

/// The moves of the main line with an evaluation both before and after them.
std::vector<JudgedMove> judged_moves(const Record& record);
/// The same, for a caller who has `main_line_measures` already.
std::vector<JudgedMove> judged_moves(const Record& record, std::span<const Measures> measures);

}  // namespace boardlog
