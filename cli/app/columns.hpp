#pragma once

// The columns of a table of games.

#include "cli/app/cell_stream.hpp"
#include "engine/query/openings.hpp"
#include "storage/model/types.hpp"

namespace boardlog::app {

std::string text_of(const Cell& cell);
/// Numbers are written as they are, and other text as `write_csv_row` does.
void write_csv_cells(std::span<const Cell> cells, std::string& out);

struct GameColumn {
  std::string name;
  bool is_number = false;
  std::size_t width = 0;  ///< That most values fit in.
  bool uses_book = false;
  std::function<Cell(const StoredGame&, const OpeningBook&)> of;
  bool is_built_in = true;
};

/// A name that is not one of the built-in ones, which are in lower case, is that of a tag.
std::vector<GameColumn> game_columns(const std::vector<std::string>& names);

std::vector<Cell> cells_of(const StoredGame& game, std::span<const GameColumn> columns,
                           const OpeningBook* book);

}  // namespace boardlog::app
