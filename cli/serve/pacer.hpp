#pragma once

#include <atomic>
#include <thread>

#include "cli/http/socket.hpp"
#include "cli/serve/writer_watch.hpp"
#include "cli/system/turns.hpp"
#include "engine/core/supervisor.hpp"

namespace boardlog::cli {

/// Shares the cores and the database out among requests.
///
/// A query counts as heavy once it has used a few milliseconds. From then on it takes turns with
/// the other heavy ones, a core each, while cheap ones pass. It stops when its client has gone.
/// Writes take turns only with each other, because SQLite gives its lock to whoever tries first.
///
/// It supervises the thread that makes it, for as long as it lasts.
class Pacer final : public Supervisor {
 public:
  Pacer(const http::Socket& client, const WriterWatch& writers, bool is_query);

  /// Whether the work should stop. Any thread may ask, as often as it likes.
  bool is_abandoned();
  void attend() override;

  /// Comes before the database is opened.
  void admit();
  /// The work is done, or is about to wait for its client. Any thread may call this.
  void step_aside() { ticket_.give_up(); }
  /// The same before a long sleep, after which the work counts as cheap again.
  void rest();
  /// From now on the work mostly waits for another program, so it takes no turns.
  void excuse();

 private:
  using Clock = Turns::Clock;

  void stop_if_abandoned();

  const http::Socket& client_;
  const WriterWatch& writers_;
  const bool is_query_;
  const std::thread::id own_thread_ = std::this_thread::get_id();
  std::atomic<Clock::time_point> last_looked_ = Clock::now();
  std::atomic<bool> is_abandoned_ = false;
  Clock::time_point last_attended_ = Clock::now();
  std::chrono::nanoseconds used_before_;  ///< Of this thread's processor time.
  bool is_excused_ = false;
  Turns::Ticket ticket_;
  Supervision supervision_;
};

}  // namespace boardlog::cli
