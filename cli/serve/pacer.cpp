#include "cli/serve/pacer.hpp"

#include <algorithm>
#include <ctime>

#include <sched.h>

namespace boardlog::cli {
namespace {

/// Of the processor's time, so that a cheap query stays cheap on a busy machine.
constexpr std::chrono::milliseconds cheap_work{4};
constexpr std::chrono::milliseconds turn_of_a_query{50};
constexpr std::chrono::milliseconds turn_of_a_write{200};

std::size_t usable_cores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0
             ? static_cast<std::size_t>(CPU_COUNT(&cores))
             : std::max(std::thread::hardware_concurrency(), 1U);
}

Turns& turns_for(bool is_query) {
  static Turns queries(usable_cores(), turn_of_a_query);
  static Turns writes(1, turn_of_a_write);
  return is_query ? queries : writes;
}

std::chrono::nanoseconds time_used_by_this_thread() {
  timespec used{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

}  // namespace

Pacer::Pacer(const http::Socket& client, const WriterWatch& writers, bool is_query)
    : client_(client),
      writers_(writers),
      is_query_(is_query),
      used_before_(time_used_by_this_thread()),
      ticket_(turns_for(is_query)),
      supervision_(is_query ? this : nullptr) {}

bool Pacer::is_abandoned() {
  // So a quick answer also reaches a client that closes its half as soon as it has asked.
  constexpr std::chrono::milliseconds between_looks{100};
  if (const auto now = Clock::now(); is_query_ && now - last_looked_.load() >= between_looks) {
    last_looked_ = now;
    if (client_.is_closed_within({})) is_abandoned_ = true;
  }
  return is_abandoned_;
}

void Pacer::stop_if_abandoned() {
  if (is_abandoned()) throw http::ClientGone();
}

void Pacer::attend() {
  stop_if_abandoned();
  // The other threads of a pipeline run dry when this one waits.
  if (std::this_thread::get_id() != own_thread_ || is_excused_ || work_holds_lock()) return;
  const auto now = Clock::now();
  if (now - last_attended_ < std::chrono::milliseconds(1)) return;
  last_attended_ = now;
  if (ticket_.has_turn() || time_used_by_this_thread() - used_before_ < cheap_work) return;
  ticket_.await_turn([this] { stop_if_abandoned(); });
  // Long queries that overlap would otherwise never leave the file free.
  writers_.give_way(turn_of_a_query / 2);
}

void Pacer::admit() {
  if (is_query_) {
    attend();
  } else if (!is_excused_) {
    ticket_.await_turn();
  }
  writers_.give_way(std::chrono::seconds(4));
}

void Pacer::rest() {
  step_aside();
  used_before_ = time_used_by_this_thread();
}

void Pacer::excuse() {
  step_aside();
  is_excused_ = true;
}

}  // namespace boardlog::cli
