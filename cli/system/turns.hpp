#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <optional>

namespace boardlog::cli {

/// Lets a few threads at a time go on, in the order in which they came. A turn lapses by itself, so
/// a holder who is stuck, on whatever it may be, keeps the others waiting no longer than that.
class Turns {
 public:
  using Clock = std::chrono::steady_clock;

  Turns(std::size_t at_once, Clock::duration length) : at_once_(at_once), length_(length) {}

  /// One piece of work's place in the queue, and then its turn.
  class Ticket {
   public:
    explicit Ticket(Turns& turns) : turns_(turns) {}
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;
    ~Ticket() { give_up(); }

    [[nodiscard]] bool has_turn() const;
    /// Joins the end of the queue. `meanwhile`, which must be quick, is called now and then, and
    /// may throw to leave the queue.
    void await_turn(const std::function<void()>& meanwhile = nullptr);
    /// Ends its turn, if it has one. Any thread may call this.
    void give_up();

   private:
    friend Turns;

    Turns& turns_;
    std::optional<Clock::time_point> ends_;
    std::condition_variable may_be_next_;
  };

 private:
  void end_turn_of(Ticket& ticket);
  void wake_next();

  std::size_t at_once_;
  Clock::duration length_;
  std::mutex mutex_;
  std::list<Ticket*> waiting_;
  std::list<Ticket*> holders_;  ///< The first turn to lapse is the first.
};

}  // namespace boardlog::cli
