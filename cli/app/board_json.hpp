// Boards as a page is told of them. It then needs no rules of its own.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/logs/jsonl/json.hpp"
#include "engine/model/record.hpp"

namespace boardlog::app {

/// The letters of the pieces on each cell of a picture.
using Placement = std::vector<std::string>;

Placement placement_of(const Picture& picture);

/// A word for each cell that differs, with its index and all the letters now on it: "6 21N".
/// `before` may be empty, for an empty board.
std::string changes_between(const Placement& before, const Placement& after);

/// The reverse, from an empty board.
Result<Position> position_from_changes(GameKind kind, std::string_view changes, Side to_move);

std::vector<std::size_t> frozen_cells(const Picture& picture);
std::vector<std::size_t> marked_cells(const Picture& picture);

/// Twice the number of the pair, and 1 more for the second side; null if there are no turns.
Json first_half_of(const Position& position);

/// A game's board, figures and patterns.
Json kind_json(GameKind kind);

/// A line's moves as players write them.
Json played_json(const Record& line);

/// The end of a line, with each legal move as a hand would make it.
Json position_json(const Record& line);

}  // namespace boardlog::app
