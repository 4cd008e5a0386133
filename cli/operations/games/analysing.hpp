#pragma once

// An engine on each core, each with a game of its own.

#include "cli/operations/context.hpp"
#include "cli/system/uci_engine.hpp"
#include "engine/edits.hpp"

namespace boardlog::cli {

struct Analysis {
  struct Task {
    GameId id{};
    std::size_t positions = 0;  ///< 0 for a game that is passed over.
  };

  EngineOptions engine = {};
  Precedence precedence = Precedence::record;
  std::optional<Version> expected = {};
  std::vector<Task> tasks = {};

  [[nodiscard]] std::vector<GameId> games_to_analyse() const;
  /// Stores each game as it is finished, in the order of the tasks, and then gives it to `take`.
  /// If an engine fails, the games before its own stay.
  void run(Context& context, const std::function<void(const StoredGame&)>& take) const;
};

}  // namespace boardlog::cli
