#pragma once

// The columns of a table of moves.

#include <functional>
#include <span>

#include "cli/views/cell.hpp"
#include "engine/model/measures.hpp"

namespace boardlog::cli {

/// A move of a game's main line.
struct MoveRow {
  std::int64_t id;
  const MoveTree::Step& step;
  const Measures& measures;
  std::optional<TimeLeft> time_spent;
  std::optional<int> loss;
};

void for_each_move_row(const Record& record, std::int64_t id,
                       const std::function<void(const MoveRow&)>& visit);

struct MoveColumn {
  std::string_view name;
  ColumnType type;
  Cell (*of)(const MoveRow&);
};

std::span<const MoveColumn> move_columns();

}  // namespace boardlog::cli
