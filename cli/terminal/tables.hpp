#pragma once

#include "cli/app/columns.hpp"

namespace boardlog::cli {

/// Rows that are all at hand, in columns as wide as they need be. The first is the heading.
std::string aligned_table(const std::vector<std::vector<app::Cell>>& rows);

/// A row of a table whose later rows are not known yet. Text that is too long is cut.
std::string streamed_row(std::span<const app::GameColumn> columns,
                         std::span<const app::Cell> cells);

}  // namespace boardlog::cli
