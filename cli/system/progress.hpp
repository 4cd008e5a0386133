#pragma once

#include <chrono>
#include <string>

namespace boardlog::cli {

/// A line on standard error that is rewritten in place, if that is a terminal.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  /// So many things are done, which is this share of the work; 0 if that is not known.
  void show(std::uint64_t count, std::string_view noun, double share);
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
  Clock::time_point last_shown_ = start_;
  bool is_showing_ = false;
};

}  // namespace boardlog::cli
