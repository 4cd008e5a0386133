#include <semaphore>
#include <system_error>
#include <thread>

#include <sys/resource.h>

#include "cli/http/exchange.hpp"

namespace boardlog::http {
namespace {

constexpr std::ptrdiff_t most_connections = 2000;

void converse(const Socket& socket, const std::function<void(Exchange&)>& answer) {
  try {
    std::string unread;
    for (bool goes_on = true; goes_on;) {
      Exchange exchange(socket, unread);
      answer(exchange);
      goes_on = exchange.allows_another();
    }
    socket.let_client_finish();
  } catch (const ClientGone&) {
    return;
  }
}

}  // namespace

void serve_connections(const Socket& listener, const std::function<void(Exchange&)>& answer) {
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &files);
  std::counting_semaphore<most_connections> room(most_connections);
  while (true) {
    room.acquire();
    try {
      std::thread([&, socket = listener.accept()] {
        converse(socket, answer);
        room.release();
      }).detach();
    } catch (const std::system_error&) {
      // With no thread to be had, this connection is dropped and the others go on.
      room.release();
    }
  }
}

}  // namespace boardlog::http
