#include <algorithm>
#include <condition_variable>
#include <list>
#include <mutex>
#include <system_error>
#include <thread>

#include <sys/resource.h>

#include "cli/http/exchange.hpp"

namespace boardlog::http {
namespace {

using Answer = std::function<void(Exchange&)>;

/// Takes all the descriptors that the system allows, and leaves half of them for the work.
std::size_t room_for_connections() {
  constexpr rlim_t most = 2000;
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &files);
  return std::min(most, files.rlim_max / 2);
}

void converse(Connection& connection, const Answer& answer) {
  try {
    for (bool goes_on = true; goes_on;) {
      Exchange exchange(connection);
      answer(exchange);
      goes_on = exchange.allows_another();
    }
    connection.socket.let_client_finish();
  } catch (const ClientGone&) {
    return;
  }
}

class Connections {
 public:
  explicit Connections(const Answer& answer) : answer_(answer) {}

  void add(Socket socket) {
    std::unique_lock lock(mutex_);
    while (open_.size() >= room_) make_room(lock);
    const auto connection = open_.emplace(open_.end(), std::move(socket));
    while (!start(connection)) make_room(lock);
  }

 private:
  /// False if there is no thread to be had.
  bool start(std::list<Connection>::iterator connection) try {
    std::thread([this, connection] {
      converse(*connection, answer_);
      const std::scoped_lock lock(mutex_);
      open_.erase(connection);
      one_ended_.notify_one();
    }).detach();
    return true;
  } catch (const std::system_error&) {
    return false;
  }

  /// The stranger who came first gives way, so that strangers cannot shut anyone out.
  void make_room(std::unique_lock<std::mutex>& lock) {
    for (Connection& connection : open_) {
      if (!connection.may_be_dropped.exchange(false)) continue;
      connection.socket.hang_up();
      break;
    }
    one_ended_.wait_for(lock, std::chrono::milliseconds(100));
  }

  const Answer& answer_;
  std::size_t room_ = room_for_connections();
  std::mutex mutex_;
  std::condition_variable one_ended_;
  std::list<Connection> open_;  ///< The oldest first.
};

}  // namespace

void serve_connections(const Listener& listener, const Answer& answer) {
  Connections connections(answer);
  while (true) connections.add(listener.accept());
}

}  // namespace boardlog::http
