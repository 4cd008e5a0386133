#pragma once

// The cells of tables, as text and as CSV.

#include <span>
#include <vector>

#include "cli/views/cell.hpp"

namespace boardlog::cli {

using Grid = std::vector<std::vector<Cell>>;

std::string text_of(const Cell& cell);

/// Numbers are written as they are, and text so that no spreadsheet takes it for a formula.
void write_csv_cells(std::span<const Cell> cells, std::string& out);
std::string csv_line(std::span<const Cell> cells);

/// The cell in a column of that width, with the gap after it.
std::string padded(const Cell& cell, std::size_t width, bool is_number);
void append_padded(const Cell& cell, std::size_t width, bool is_number, std::string& line);
/// Without the spaces at its end, and with a line end.
std::string as_line(std::string text);
std::string as_heading(std::string_view line);

/// Rows that are all at hand, in columns as wide as they need be. The first is the heading.
std::string aligned_table(const Grid& rows);

}  // namespace boardlog::cli
