#include "cli/views/cells.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/system/console.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/csv.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

/// Such as "+6", which begins as a formula does, but is none.
bool is_signed_number(std::string_view text) {
  return (skip(text, "+") || skip(text, "-")) && !text.empty() &&
         std::ranges::all_of(text, is_digit);
}

}  // namespace

std::string text_of(const Cell& cell) {
  if (const auto* number = std::get_if<std::int64_t>(&cell)) return std::to_string(*number);
  if (const auto* number = std::get_if<double>(&cell)) return fmt::format("{}", *number);
  return cell.index() == 0 ? "" : std::get<std::string>(cell);
}

void write_csv_cells(std::span<const Cell> cells, std::string& out) {
  const std::size_t start = out.size();
  for (const Cell& cell : cells) {
    const auto* text = std::get_if<std::string>(&cell);
    if (text != nullptr && !is_signed_number(*text)) {
      write_csv_field(*text, out);
    } else {
      out += text_of(cell);
    }
    out += ',';
  }
  end_csv_row(start, out);
}

std::string csv_line(std::span<const Cell> cells) {
  std::string line;
  write_csv_cells(cells, line);
  return line;
}

void append_padded(const Cell& cell, std::size_t width, bool is_number, std::string& line) {
  const auto* own = std::get_if<std::string>(&cell);
  const std::string spelt = own != nullptr ? "" : text_of(cell);
  const std::string& text = own != nullptr ? *own : spelt;
  if (is_number) {
    line.append(width - std::min(width, display_width(text)), ' ').append(text);
  } else {
    append_fitted(text, width, line);
  }
  line += "  ";
}

std::string padded(const Cell& cell, std::size_t width, bool is_number) {
  std::string text;
  append_padded(cell, width, is_number, text);
  return text;
}

std::string as_line(std::string text) {
  text.resize(text.find_last_not_of(' ') + 1);
  text += '\n';
  return text;
}

std::string as_heading(std::string_view line) { return styled(take_until(line, '\n'), "1") + '\n'; }

std::string aligned_table(const Grid& rows) {
  constexpr std::size_t widest = 100;
  std::vector<std::size_t> widths(rows.front().size());
  std::vector<bool> has_numbers(widths.size());
  for (const std::vector<Cell>& row : rows) {
    for (std::size_t n = 0; n < row.size(); ++n) {
      widths[n] = std::clamp(display_width(printable(text_of(row[n]))), widths[n], widest);
      if (row[n].index() != 0 && !std::holds_alternative<std::string>(row[n]))
        has_numbers[n] = true;
    }
  }
  std::string table;
  for (const std::vector<Cell>& row : rows) {
    std::string line;
    for (std::size_t n = 0; n < row.size(); ++n) line += padded(row[n], widths[n], has_numbers[n]);
    table += table.empty() ? as_heading(as_line(line)) : as_line(line);
  }
  return table;
}

}  // namespace boardlog::cli
