#pragma once

// Pieces on cells, as a page is told of them.

#include <string>
#include <vector>

#include "engine/model/record.hpp"

namespace boardlog::cli {

/// The letters of the pieces on each cell of a picture.
using Placement = std::vector<std::string>;

Placement placement_of(const Picture& picture);

/// A word for each cell that differs, with its index and all the letters now on it: "6 21N".
/// `before` may be empty, for an empty board.
std::string changes_between(const Placement& before, const Placement& after);
inline constexpr std::string_view meaning_of_cells =
    "A word for each cell: its index, and all the letters now on it, as in \"6 21N\"";

std::vector<std::size_t> frozen_cells(const Picture& picture);

/// Nothing if there are no turns.
std::optional<std::uint64_t> first_half_of(const Position& position);
inline constexpr std::string_view meaning_of_first_half =
    "Twice the number of the first pair, and 1 more if the second side begins";

/// A line's moves as players write them.
std::vector<std::string> moves_as_played(const Record& line);

}  // namespace boardlog::cli
