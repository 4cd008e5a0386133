#pragma once

#include <chrono>
#include <string>

#include "storage/import.hpp"
#include "storage/import/duplicates.hpp"
#include "storage/import/new_games.hpp"
#include "storage/recording/event_writer.hpp"

namespace boardlog {

/// The last stage of an import. It gathers games in memory and stores them in short transactions,
/// so that the database is never locked while the input is waited for.
class ImportWriter {
 public:
  ImportWriter(Store& store, Cause cause, const ImportOptions& options, ImportReport& report);

  /// From `NewGames::packed`.
  void take(std::string_view games);
  void flush();

 private:
  using Clock = std::chrono::steady_clock;

  const ImportOptions& options_;
  ImportReport& report_;
  Cause cause_;
  EventWriter events_;
  Duplicates duplicates_;
  std::string gathered_;
  Clock::time_point last_commit_;
};

}  // namespace boardlog
