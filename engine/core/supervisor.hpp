#pragma once

// How a program that does many things at once can pause or stop long work, wherever it is done.

#include <atomic>
#include <utility>

namespace boardlog {

class Supervisor {
 public:
  Supervisor() = default;
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  virtual ~Supervisor() = default;

  /// That of this thread's work, if it has one.
  static Supervisor*& current() {
    static thread_local Supervisor* supervisor = nullptr;
    return supervisor;
  }

  /// Called often, on any of the work's threads. It may wait, and it throws to stop the work.
  virtual void attend() = 0;

  /// While the work holds a lock, to pause it would hold up others too.
  void note_lock(bool is_taken) { locks_ += is_taken ? 1 : -1; }
  [[nodiscard]] bool work_holds_lock() const { return locks_ > 0; }

 private:
  std::atomic<int> locks_ = 0;
};

/// Puts this thread under a supervisor, or under none, for as long as it lasts.
class Supervision {
 public:
  explicit Supervision(Supervisor* supervisor)
      : outer_(std::exchange(Supervisor::current(), supervisor)) {}
  Supervision(const Supervision&) = delete;
  Supervision& operator=(const Supervision&) = delete;
  ~Supervision() { Supervisor::current() = outer_; }

 private:
  Supervisor* outer_;
};

/// A loop that can run for long calls this in each round. A `Pipeline` does so for its batches.
inline void check_in() {
  if (Supervisor* supervisor = Supervisor::current()) supervisor->attend();
}

}  // namespace boardlog
