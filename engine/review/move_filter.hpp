#pragma once

#include <string>

#include "engine/review/judged_moves.hpp"

namespace boardlog {

/// Which judged moves are wanted.
struct MoveFilter {
  bool evaluated = false;               ///< Any.
  std::optional<Judgement> fault = {};  ///< Those with exactly this judgement.
  std::string_view stage = {};          ///< One of `phase_names` or `clock_band_names`.

  [[nodiscard]] bool is_set() const { return evaluated || fault || !stage.empty(); }
  /// Those of one side, or of both.
  [[nodiscard]] std::vector<JudgedMove> moves_of(const Record& record,
                                                 std::optional<Side> side) const;
  bool operator==(const MoveFilter&) const = default;
};

}  // namespace boardlog
