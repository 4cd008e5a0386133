#pragma once

#include <functional>
#include <string>

#include "cli/system/sinks.hpp"
#include "storage/model/game_visitor.hpp"

namespace boardlog::cli {

/// Where a long list sends its rows, so that they are never all in memory.
template <class Row>
struct Rows {
  std::function<std::string(const Row&)> render;  ///< May run on every core.
  TextSink take;

  void add(const Row& row) const { take(render(row)); }

  /// `row_of` makes a game's row.
  template <class RowOf>
  [[nodiscard]] GameVisitor visitor(RowOf row_of) const {
    return {[this, row_of](const StoredGame& game) { return std::optional(render(row_of(game))); },
            [this](const StoredGame&, const std::string& row) {
              take(row);
              return true;
            }};
  }
};

/// A list whose rows are found only while it is being written.
template <class Row>
using Stream = std::function<void(const Rows<Row>&)>;

}  // namespace boardlog::cli
