#pragma once

#include <vector>

#include "engine/model/measures.hpp"

namespace boardlog {

/// How long each move of the main line took: what [%emt] says, or else the fall in its player's
/// clock, with the time that the `TimeControl` gave meanwhile. Nothing for a side's first move,
/// and where the clock rose by more than that. `measures` are the game's `main_line_measures`.
std::vector<std::optional<TimeLeft>> times_spent(const Record& record,
                                                 std::span<const Measures> measures);

}  // namespace boardlog
