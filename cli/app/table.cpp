#include "cli/app/table.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "cli/app/move_columns.hpp"
#include "engine/logs/jsonl/json.hpp"
#include "engine/query/particulars.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::app {
namespace {

const std::vector<std::string> usual_game_columns{
    "id",    "game",   "white", "black",   "white_elo",    "black_elo", "date",
    "event", "result", "eco",   "opening", "time_control", "moves",     "tags"};

/// Only a whole day that the calendar has is a date; `tags` keeps what was written.
Cell iso_date(const StoredGame& game, const OpeningBook& /*book*/) {
  static const Particulars particulars;
  const auto date = particulars.date(Header::of(game.record));
  if (!date || date->earliest != date->latest) return {};
  const int year = date->earliest / 10000;
  const auto month = static_cast<unsigned>(date->earliest / 100 % 100);
  const auto day = static_cast<unsigned>(date->earliest % 100);
  if (!(std::chrono::year(year) / std::chrono::month(month) / std::chrono::day(day)).ok())
    return {};
  return fmt::format("{:04}-{:02}-{:02}", year, month, day);
}

Cell tags_as_json(const StoredGame& game, const OpeningBook& /*book*/) {
  return std::string(trim(json_line(json_of(game.record.tags))));
}

/// As in JSON, a repeated key keeps its first value.
Cell tags_as_pairs(const StoredGame& game, const OpeningBook& /*book*/) {
  std::string lines;
  std::set<std::string_view> keys;
  for (const Tag tag : game.record.tags) {
    if (keys.insert(tag.key).second) lines.append(tag.key).append("\n").append(tag.value) += '\n';
  }
  return lines;
}

/// Makes a column of `list` one of the table, and gives its type.
ColumnType retype(GameColumn& column, Table::Form form) {
  if (column.name == "tags") {
    column.of = form == Table::Form::csv ? tags_as_json : tags_as_pairs;
    return ColumnType::pairs;
  }
  if (column.name == "date") {
    column.of = iso_date;
    return ColumnType::date;
  }
  if (column.name == "result") {
    column.of = [written = column.of](const StoredGame& game, const OpeningBook& book) {
      Cell result = written(game, book);
      return result == Cell("*") ? Cell() : result;
    };
  }
  if (column.name == "id" || column.name == "line") return ColumnType::id;
  return column.is_number ? ColumnType::whole : ColumnType::text;
}

}  // namespace

std::vector<std::string> table_names() { return {"games", "moves"}; }

Result<Table> Table::of(std::string_view name, std::vector<std::string> columns, Form form) {
  // SQL tells no letter case in the names of columns.
  std::set<std::string> seen;
  for (const std::string& column : columns) {
    if (!is_text(column)) return refuse(Code::usage, "the name of a column must be UTF-8 text");
    if (!seen.insert(fold_case(column)).second)
      return refuse(Code::usage, fmt::format("the column {} is named twice", excerpt(column)));
  }
  Table table(form);
  if (name == "games") {
    table.game_columns_ = game_columns(columns.empty() ? usual_game_columns : columns);
    for (GameColumn& column : table.game_columns_)
      table.columns_.push_back({column.name, retype(column, form)});
    return table;
  }
  std::vector<std::string> known;
  for (const MoveColumn& column : move_columns()) known.emplace_back(column.name);
  if (columns.empty()) columns = known;
  for (const std::string& column : columns) {
    const auto place = static_cast<std::size_t>(std::ranges::find(known, column) - known.begin());
    if (place == known.size()) {
      return refuse(Code::usage, fmt::format("the table moves has no column {}; it has {}",
                                             excerpt(column), fmt::join(known, ", ")));
    }
    table.move_columns_.push_back(place);
    table.columns_.push_back({column, move_columns()[place].type});
  }
  return table;
}

bool Table::uses_book() const { return std::ranges::any_of(game_columns_, &GameColumn::uses_book); }

std::vector<Refusal> Table::warnings() const {
  std::vector<Refusal> warnings;
  for (const GameColumn& column : game_columns_) {
    if (column.is_built_in || column.name == "tags" || !is_lower(column.name[0])) continue;
    warnings.push_back(
        {fmt::format("warning: the table games has no column {}, so that is taken for a tag's name",
                     excerpt(column.name)),
         Code::warning});
  }
  return warnings;
}

std::string Table::csv_heading() const {
  std::vector<Cell> names;
  names.reserve(columns_.size());
  for (const Column& column : columns_) names.emplace_back(column.name);
  std::string heading;
  write_csv_cells(names, heading);
  return heading;
}

void Table::write_row(std::span<const Cell> cells, std::string& out) const {
  if (form_ == Form::csv) return write_csv_cells(cells, out);
  for (const Cell& cell : cells) cell_stream::put_cell(cell, out);
}

std::string Table::rows_of(const StoredGame& game, std::int64_t id, const OpeningBook* book) const {
  std::string rows;
  if (!game_columns_.empty()) {
    std::vector<Cell> cells = cells_of(game, game_columns_, book);
    for (std::size_t n = 0; n < cells.size(); ++n) {
      if (columns_[n].name == "id") cells[n] = id;
      // A file's name can be any bytes.
      if (columns_[n].name == "file" && !game.file.empty()) cells[n] = printable(game.file);
    }
    write_row(cells, rows);
    return rows;
  }
  const std::span<const MoveColumn> all = move_columns();
  std::vector<Cell> cells(move_columns_.size());
  rows.reserve(game.record.moves.size() * cells.size() * 8);
  const ClockReader clocks(game.record);
  MoveTree(game.record).for_each_step(LineId::main, [&](const MoveTree::Step& step) {
    const MoveRow row{id, step, measures_of(step, clocks)};
    for (std::size_t n = 0; n < cells.size(); ++n) cells[n] = all[move_columns_[n]].of(row);
    write_row(cells, rows);
  });
  return rows;
}

}  // namespace boardlog::app
