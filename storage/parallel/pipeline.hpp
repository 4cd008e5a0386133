#pragma once

#include <cstddef>
#include <functional>

namespace boardlog {

/// Three stages through which batches pass: made in order, worked on in parallel, and consumed in
/// the order in which they were made. So the result does not depend on the number of threads.
///
/// The caller keeps `pipeline_slots` batches, and each stage is told which one to use.
struct Pipeline {
  struct Produced {
    std::size_t bytes = 0;  ///< Bounds what is under way at one time.
    bool is_last = false;
  };

  std::function<Produced(std::size_t slot)> produce;  ///< Runs on the calling thread.
  std::function<void(std::size_t slot)> work;
  std::function<bool(std::size_t slot)> consume;  ///< False stops the pipeline early.

  /// Rethrows the first exception of any stage. One thread, or one batch, starts no other thread.
  void run(unsigned threads) const;
};

inline constexpr std::size_t pipeline_slots = 64;

}  // namespace boardlog
