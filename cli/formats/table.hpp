#pragma once

// The typed tables `games` and `moves`.

#include "cli/views/game_row.hpp"

namespace boardlog::cli {

std::vector<std::string> table_names();

class Table {
 public:
  /// How the rows are written: as CSV, or for a `ParquetWriter`.
  enum class Form : std::uint8_t { csv, cells };
  struct Column {
    std::string name;
    ColumnType type;
  };

  /// With no `columns`, it has its usual ones. It refuses a column that it cannot have.
  Table(std::string_view name, const std::vector<std::string>& columns, Form form);

  [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
  [[nodiscard]] bool uses_book() const;
  /// Of columns that are taken for tags, but look like slips for built-in ones.
  [[nodiscard]] std::vector<Warning> warnings() const;
  [[nodiscard]] std::string csv_heading() const;
  /// The game's rows, under that ID. Any number of threads may call this.
  [[nodiscard]] std::string rows_of(const StoredGame& game, std::int64_t id,
                                    const OpeningBook* book) const;

 private:
  void write_row(std::span<const Cell> cells, std::string& out) const;

  Form form_;
  std::vector<Column> columns_;
  std::vector<GameColumn> game_columns_;   ///< Empty in the table of moves.
  std::vector<std::size_t> move_columns_;  ///< Places in `move_columns()`.
};

}  // namespace boardlog::cli
