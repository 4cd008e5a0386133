#pragma once

// Statistics and crosstables. The library's own functions are their use cases.

#include "cli/app/columns.hpp"
#include "cli/app/question.hpp"
#include "storage/statistics.hpp"

namespace boardlog::app {

using boardlog::crosstable;
using boardlog::statistics;

inline BookUse book_use_of(std::string_view key) {
  return key == "opening" || key == "eco" ? BookUse::needed : BookUse::none;
}

/// People count points as their game does. Programs get 1 for every win.
enum class Scale : std::uint8_t { of_the_game, one_for_a_win };

/// A crosstable as rows of cells, under a heading. With few players, each opponent has a column;
/// with many, each game does, as "12w1": the opponent's rank, the player's colour, and the points.
std::vector<std::vector<Cell>> grid_of(const std::vector<Standing>& standings, Scale wanted);

/// The grid as a page.
std::string crosstable_page(const std::vector<Standing>& standings);

}  // namespace boardlog::app
