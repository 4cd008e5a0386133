#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <string>

#include "storage/import.hpp"
#include "storage/import/duplicates.hpp"
#include "storage/import/new_games.hpp"
#include "storage/recording/event_writer.hpp"

namespace boardlog {

/// The last stage of an import. It gathers games in memory and stores them in short transactions,
/// so that the database is never locked while the input is waited for. It stores on a thread of its
/// own, so that the other stages go on while the disk is waited for.
class ImportWriter {
 public:
  ImportWriter(Store& store, Cause cause, const ImportOptions& options, ImportReport& report);

  /// From `NewGames::packed`.
  void take(std::string_view games);
  /// When this returns, all that was taken is on the disk, and counted.
  void flush();

 private:
  using Clock = std::chrono::steady_clock;
  struct Counts {
    std::uint64_t imported = 0;
    std::uint64_t duplicates = 0;
  };

  void hand_over();
  void wait_for_store();
  Counts store(std::string_view games);
  void note_other_writers();

  const ImportOptions& options_;
  ImportReport& report_;
  Cause cause_;
  EventWriter events_;
  Duplicates duplicates_;
  std::string gathered_;
  std::string handed_over_;
  std::launch launch_;
  Clock::time_point last_hand_over_ = Clock::now();
  Clock::time_point next_begin_;
  Extent last_seen_;
  Clock::time_point others_expected_until_;
  std::atomic<bool> has_company_ = false;  ///< Someone else has written lately.
  std::future<Counts> storing_;  ///< Last, since it uses the others until it has been dropped.
};

}  // namespace boardlog
