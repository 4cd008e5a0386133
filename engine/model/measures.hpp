#pragma once

#include <optional>

#include "engine/model/clocks.hpp"
#include "engine/model/evaluation.hpp"
#include "engine/model/move_tree.hpp"

namespace boardlog {

/// The numbers that programs write into a move's comments, as [%clk 0:02:58] and [%eval -0.31].
struct Measures {
  std::optional<TimeLeft> clock;
  std::optional<Evaluation> evaluation;
  std::optional<TimeLeft> elapsed = {};  ///< From [%emt].

  [[nodiscard]] std::optional<double> seconds() const {
    return clock ? std::optional(clock->count()) : std::nullopt;
  }
  /// At most one of these two has a value.
  [[nodiscard]] std::optional<int> centipawns() const {
    return evaluation && !evaluation->mate ? std::optional(evaluation->centipawns) : std::nullopt;
  }
  [[nodiscard]] std::optional<int> mate() const {
    return evaluation ? evaluation->mate : std::nullopt;
  }
};

/// Of several evaluations, the one that the game came with counts, unless an analysis overruled it.
Measures measures_of(const MoveTree::Step& step, const ClockReader& clocks);
/// The same for each move of the main line. None at all if the game has no notes.
std::vector<Measures> main_line_measures(const Record& record);

/// What people wrote in those comments: all but the commands, as one text.
std::string words_in(std::span<const Annotation> annotations);

}  // namespace boardlog
