#include "cli/system/turns.hpp"

#include <algorithm>

namespace boardlog::cli {

void Turns::wake_next() {
  if (!waiting_.empty()) waiting_.front()->may_be_next_.notify_one();
}

void Turns::end_turn_of(Ticket& ticket) {
  if (!ticket.ends_) return;
  ticket.ends_.reset();
  holders_.remove(&ticket);
  wake_next();
}

bool Turns::Ticket::has_turn() const {
  const std::scoped_lock lock(turns_.mutex_);
  return ends_ > Clock::now();
}

void Turns::Ticket::give_up() {
  const std::scoped_lock lock(turns_.mutex_);
  turns_.end_turn_of(*this);
}

void Turns::Ticket::await_turn(const std::function<void()>& meanwhile) {
  constexpr std::chrono::milliseconds longest_sleep{200};
  std::unique_lock lock(turns_.mutex_);
  turns_.end_turn_of(*this);
  std::list<Ticket*>& holders = turns_.holders_;
  const auto place = turns_.waiting_.insert(turns_.waiting_.end(), this);
  const auto leave_queue = [&] {
    turns_.waiting_.erase(place);
    turns_.wake_next();
  };
  while (true) {
    const Clock::time_point now = Clock::now();
    Clock::time_point wakes = now + longest_sleep;
    if (place == turns_.waiting_.begin()) {
      if (!holders.empty() && holders.front()->ends_ <= now) turns_.end_turn_of(*holders.front());
      if (holders.size() < turns_.at_once_) break;
      wakes = std::min(wakes, holders.front()->ends_.value_or(now));
    }
    may_be_next_.wait_until(lock, wakes);
    try {
      if (meanwhile) meanwhile();
    } catch (...) {
      leave_queue();
      throw;
    }
  }
  leave_queue();
  ends_ = Clock::now() + turns_.length_;
  holders.push_back(this);
}

}  // namespace boardlog::cli
