#pragma once

// Pieces on cells, as a page is told of them.

#include <string>
#include <vector>

#include "engine/model/record.hpp"

namespace boardlog::cli {

/// The letters of the pieces on a cell.
std::string letters_on(const Picture& picture, std::size_t cell);

/// The cells whose letters differ. `before` may be blank, for an empty board.
std::vector<std::size_t> changed_cells(const Picture& before, const Picture& after);

/// A word for each of these cells, with its index and all the letters on it: "6 21N".
std::string cells_text(const Picture& picture, std::span<const std::size_t> cells);
/// The same for all cells that have a piece.
std::string pieces_text(const Picture& picture);
inline constexpr std::string_view meaning_of_cells =
    "A word for each cell: its index, and all the letters now on it, as in \"6 21N\"";

std::vector<std::size_t> frozen_cells(const Picture& picture);

/// Nothing if there are no turns.
std::optional<std::uint64_t> first_half_of(const Position& position);
inline constexpr std::string_view meaning_of_first_half =
    "Twice the number of the first pair, and 1 more if the second side begins. That pair is 0 "
    "where each move has its own number";

/// A line's moves as players write them.
std::vector<std::string> moves_as_played(const Record& line);

}  // namespace boardlog::cli
