#include "cli/formats/table.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "cli/formats/cell_stream.hpp"
#include "cli/formats/move_columns.hpp"
#include "cli/system/refused.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

const std::vector<std::string> usual_game_columns{
    "id",    "game",   "white", "black",   "white_elo",    "black_elo", "date",
    "event", "result", "eco",   "opening", "time_control", "moves",     "tags"};

}  // namespace

std::vector<std::string> table_names() { return {"games", "moves"}; }

Table::Table(std::string_view name, const std::vector<std::string>& columns, Form form)
    : form_(form) {
  // SQL tells no letter case in the names of columns.
  std::set<std::string> seen;
  for (const std::string& column : columns) {
    if (!is_text(column)) misuse("the name of a column must be UTF-8 text");
    if (!seen.insert(fold_case(column)).second)
      misuse(fmt::format("the column {} is named twice", excerpt(column)));
  }
  if (name == "games") {
    game_columns_ = game_columns(columns.empty() ? usual_game_columns : columns);
    for (GameColumn& column : game_columns_) {
      // CSV has no type for pairs, and keeps them as JSON.
      if (column.typed && (form == Form::cells || column.type != ColumnType::pairs))
        column.of = column.typed;
      columns_.push_back({column.name, column.type});
    }
    return;
  }
  std::vector<std::string> known;
  for (const MoveColumn& column : move_columns()) known.emplace_back(column.name);
  for (const std::string& column : columns.empty() ? known : columns) {
    const auto place = static_cast<std::size_t>(std::ranges::find(known, column) - known.begin());
    if (place == known.size())
      misuse(fmt::format("the table moves has no column {}; it has {}", excerpt(column),
                         fmt::join(known, ", ")));
    move_columns_.push_back(place);
    columns_.push_back({column, move_columns()[place].type});
  }
}

bool Table::uses_book() const { return std::ranges::any_of(game_columns_, &GameColumn::uses_book); }

std::vector<Warning> Table::warnings() const {
  std::vector<Warning> warnings;
  for (const GameColumn& column : game_columns_) {
    if (!column.is_built_in && is_lower(column.name[0]))
      warnings.push_back(
          {fmt::format("the table games has no column {}, so that is taken for a tag's name",
                       excerpt(column.name))});
  }
  return warnings;
}

std::string Table::csv_heading() const {
  std::vector<Cell> names;
  names.reserve(columns_.size());
  for (const Column& column : columns_) names.emplace_back(column.name);
  return csv_line(names);
}

void Table::write_row(std::span<const Cell> cells, std::string& out) const {
  if (form_ == Form::csv) return write_csv_cells(cells, out);
  for (const Cell& cell : cells) cell_stream::put_cell(cell, out);
}

std::string Table::rows_of(const StoredGame& game, std::int64_t id, const OpeningBook* book) const {
  std::string rows;
  if (!game_columns_.empty()) {
    std::vector<Cell> cells;
    cells.reserve(game_columns_.size());
    for (const GameColumn& column : game_columns_)
      cells.push_back(column.name == "id" ? Cell(id) : column.of({game, book}));
    write_row(cells, rows);
    return rows;
  }
  const std::span<const MoveColumn> all = move_columns();
  std::vector<Cell> cells(move_columns_.size());
  rows.reserve(game.record.moves.size() * cells.size() * 8);
  for_each_move_row(game.record, id, [&](const MoveRow& row) {
    for (std::size_t n = 0; n < cells.size(); ++n) cells[n] = all[move_columns_[n]].of(row);
    write_row(cells, rows);
  });
  return rows;
}

}  // namespace boardlog::cli
