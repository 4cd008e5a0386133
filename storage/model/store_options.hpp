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
};

}  // namespace boardlog
