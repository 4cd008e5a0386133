#include "cli/views/shape_diagram.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace boardlog::cli {
namespace {

/// Each is empty for a row or column that is off the board.
struct ShapeLabels {
  std::vector<std::string> rows;
  std::vector<std::string> columns;

  explicit ShapeLabels(std::span<const std::string> shape) {
    int numbered = 0;
    for (const std::string& row : shape)
      rows.push_back(row.find_first_not_of('#') == std::string::npos ? ""
                                                                     : std::to_string(++numbered));
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzA";
    std::size_t lettered = 0;
    for (std::size_t column = 0; column < shape[0].size(); ++column) {
      const bool is_off =
          std::ranges::all_of(shape, [&](const std::string& row) { return row[column] == '#'; });
      columns.emplace_back(is_off ? "" : letters.substr(lettered++, 1));
    }
  }
};

}  // namespace

std::string name_in_shape(GameKind kind, std::span<const std::string> rows, ShapeMove move) {
  const ShapeLabels labels(rows);
  return fmt::format("{} {}{}", kind.info().sides.at(index_of(move.side)),
                     labels.columns.at(move.column), labels.rows.at(move.row));
}

std::string shape_diagram(std::span<const std::string> rows) {
  const ShapeLabels labels(rows);
  std::string text = "  ";
  for (const std::string& label : labels.columns) text += fmt::format("{:>2}", label);
  text.erase(text.find_last_not_of(' ') + 1) += '\n';
  for (std::size_t row = 0; row < rows.size(); ++row) {
    text += fmt::format("{:>2}", labels.rows[row]);
    for (const char cell : rows[row]) text += {' ', cell};
    text += '\n';
  }
  return text;
}

}  // namespace boardlog::cli
