#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace boardlog {

struct StoreOptions {
  unsigned threads = 0;                   ///< For work on many games; 0 for one on each core.
  std::size_t snapshot_interval = 256;    ///< Moves between saved positions.
  std::int64_t checkpoint_interval = 64;  ///< Changes between saved lists of moves.
  /// Called when another process has held the database for some seconds. The wait goes on.
  std::function<void()> on_long_wait = nullptr;
  /// Asked often during queries and waits, perhaps on another thread. Once it says so, the work
  /// ends with a `StorageError`, and its transaction is undone.
  std::function<bool(bool is_waiting)> should_give_up = nullptr;
  /// For readers who must not learn the host's paths: games and imports are read without files.
  bool hides_files = false;
};

}  // namespace boardlog
