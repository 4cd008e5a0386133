#pragma once

#include "cli/views/cells.hpp"
#include "cli/views/values.hpp"

namespace boardlog {

void describe(cli::Fields& fields, const Crosstable& table);

}  // namespace boardlog

namespace boardlog::cli {

/// People count points as their game does. Programs get 1 for every win.
enum class Scale : std::uint8_t { of_the_game, one_for_a_win };

/// A crosstable as rows of cells, under a heading. With few players, each opponent has a column;
/// with many, each game does, as "12w1": the opponent's rank, the player's colour, and the points.
Grid grid_of(const Crosstable& table, Scale wanted);

/// The grid as a page.
std::string crosstable_page(const Crosstable& table);

}  // namespace boardlog::cli
