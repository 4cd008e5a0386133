#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "storage/model/game_visitor.hpp"

namespace boardlog::app {

/// Is given a long answer piece by piece, in order.
using TextSink = std::function<void(std::string_view)>;

/// Is given an answer of several files, one after another.
struct FileSink {
  std::function<void(const std::string& name)> begin;
  TextSink write;
};

/// Where a use case sends a view of each of many games, so that they are never all in memory.
template <class View>
struct Rows {
  std::function<std::string(const View&)> render;  ///< Runs on every core.
  TextSink take;

  /// `view_of` makes a game's view.
  template <class ViewOf>
  [[nodiscard]] GameVisitor visitor(ViewOf view_of) const {
    return {
        [this, view_of](const StoredGame& game) { return std::optional(render(view_of(game))); },
        [this](const StoredGame&, const std::string& row) {
          take(row);
          return true;
        }};
  }
};

}  // namespace boardlog::app
