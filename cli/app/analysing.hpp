#pragma once

#include "cli/app/recording.hpp"
#include "cli/app/uci_engine.hpp"

namespace boardlog::app {

struct AnalyseRequest {
  std::vector<GameId> ids;
  std::optional<Version> expected = {};  ///< Of the one game.
  EngineOptions engine = {};
  bool overrule = false;  ///< The engine's evaluations count before those that a game came with.
  bool dry_run = false;   ///< Only tests that the games can be analysed.
};

struct AnalysisListener {
  std::function<void(std::size_t done, std::size_t positions)> on_progress = [](std::size_t,
                                                                                std::size_t) {};
  std::function<void(const Recorded&)> on_game = [](const Recorded&) {};
};

/// Each game is stored as it is finished, and stays if the engine then fails.
Result<void> analyse_games(Store& store, const AnalyseRequest& request,
                           const AnalysisListener& listener = {});

}  // namespace boardlog::app
