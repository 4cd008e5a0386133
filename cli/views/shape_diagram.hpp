#pragma once

// A shape's cells are named as "c2": by a letter from the left, and a number from the top. Rows and
// columns that are off the board are not counted.

#include <span>
#include <string>

#include "engine/query/shape_search.hpp"

namespace boardlog::cli {

/// "Black c2".
std::string name_in_shape(GameKind kind, std::span<const std::string> rows, ShapeMove move);

/// The rows, with those letters and numbers beside them.
std::string shape_diagram(std::span<const std::string> rows);

}  // namespace boardlog::cli
