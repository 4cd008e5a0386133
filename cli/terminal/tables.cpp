#include "cli/terminal/tables.hpp"

#include <fmt/core.h>

#include "cli/terminal/console.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

void add_cell(std::string& line, const std::string& text, std::size_t width, bool is_number) {
  line += is_number ? fmt::format("{:>{}}", text, width) : fit(text, width);
  line += "  ";
}

std::string ended(std::string line) {
  line.resize(line.find_last_not_of(' ') + 1);
  return line;
}

}  // namespace

std::string aligned_table(const std::vector<std::vector<app::Cell>>& rows) {
  constexpr std::size_t widest = 100;
  std::vector<std::size_t> widths(rows.front().size());
  std::vector<bool> has_numbers(widths.size());
  for (const std::vector<app::Cell>& row : rows) {
    for (std::size_t n = 0; n < row.size(); ++n) {
      widths[n] = std::clamp(display_width(printable(app::text_of(row[n]))), widths[n], widest);
      if (row[n].index() != 0 && !std::holds_alternative<std::string>(row[n]))
        has_numbers[n] = true;
    }
  }
  std::string table;
  for (const std::vector<app::Cell>& row : rows) {
    std::string line;
    for (std::size_t n = 0; n < row.size(); ++n)
      add_cell(line, app::text_of(row[n]), widths[n], has_numbers[n]);
    table += (table.empty() ? styled(ended(line), "1") : ended(line)) + '\n';
  }
  return table;
}

std::string streamed_row(std::span<const app::GameColumn> columns,
                         std::span<const app::Cell> cells) {
  std::string line;
  for (std::size_t n = 0; n < cells.size(); ++n) {
    const std::string text = app::text_of(cells[n]);
    const bool is_last_text = n + 1 == cells.size() && !columns[n].is_number;
    add_cell(line, text,
             is_last_text ? display_width(printable(text))
                          : std::max(columns[n].width, columns[n].name.size()),
             columns[n].is_number);
  }
  return ended(line);
}

}  // namespace boardlog::cli
