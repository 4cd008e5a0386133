#include "cli/http/socket.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <thread>

#include <boost/asio/ip/tcp.hpp>
#include <fmt/core.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "engine/text/unicode.hpp"

namespace boardlog::http {
namespace {

namespace ip = boost::asio::ip;

void switch_on(int descriptor, int level, int option) {
  const int on = 1;
  ::setsockopt(descriptor, level, option, &on, sizeof on);
}

}  // namespace

Result<Socket> Socket::listen(const std::string& address, std::uint16_t port) {
  boost::system::error_code error;
  const ip::tcp::endpoint place(
      ip::make_address(address == "localhost" ? "127.0.0.1" : address, error), port);
  if (error)
    return refuse(Code::usage,
                  fmt::format("\"{}\" is not an address such as 127.0.0.1, 0.0.0.0 or ::1",
                              excerpt(address)));
  Socket socket(::socket(place.protocol().family(), SOCK_STREAM | SOCK_CLOEXEC, 0));
  switch_on(socket.descriptor_, SOL_SOCKET, SO_REUSEADDR);
  if (::bind(socket.descriptor_, place.data(), static_cast<socklen_t>(place.size())) != 0 ||
      ::listen(socket.descriptor_, SOMAXCONN) != 0)
    return refuse(fmt::format("cannot listen on {} port {}: {}; --port 0 takes a free port",
                              address, port, std::strerror(errno)));
  return socket;
}

Socket::~Socket() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

Socket Socket::accept() const {
  while (true) {
    const int accepted = ::accept4(descriptor_, nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK);
    if (accepted >= 0) {
      switch_on(accepted, IPPROTO_TCP, TCP_NODELAY);
      return Socket(accepted);
    }
    // Such as for want of descriptors, which other connections will give back.
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}

std::pair<std::string, std::string> Socket::own_address() const {
  ip::tcp::endpoint place;
  auto size = static_cast<socklen_t>(place.capacity());
  ::getsockname(descriptor_, place.data(), &size);
  ip::address address = place.address();
  if (address.is_v6() && address.to_v6().is_v4_mapped())
    address = ip::make_address_v4(ip::v4_mapped, address.to_v6());
  return {address.is_v6() ? '[' + address.to_string() + ']' : address.to_string(),
          std::to_string(place.port())};
}

bool Socket::await(short events, Clock::time_point deadline) const {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
  pollfd watched{descriptor_, events, 0};
  return ::poll(&watched, 1, std::max(0, static_cast<int>(left.count()))) > 0;
}

std::size_t Socket::read_some(std::span<char> buffer, Clock::time_point deadline) const {
  while (Clock::now() < deadline && await(POLLIN, deadline)) {
    const ssize_t count = ::recv(descriptor_, buffer.data(), buffer.size(), 0);
    if (count > 0) return static_cast<std::size_t>(count);
    if (count == 0 || errno != EAGAIN) break;
  }
  throw ClientGone();
}

void Socket::write(std::string_view bytes) const {
  constexpr std::chrono::seconds patience{60};
  while (!bytes.empty()) {
    const ssize_t count = ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno != EAGAIN || !await(POLLOUT, Clock::now() + patience)) {
      throw ClientGone();
    }
  }
}

bool Socket::has_room() const { return await(POLLOUT, Clock::now()); }

bool Socket::is_closed_within(std::chrono::milliseconds time) const {
  return await(POLLRDHUP, Clock::now() + time);
}

void Socket::hang_up() const { ::shutdown(descriptor_, SHUT_RDWR); }

void Socket::let_client_finish() const {
  ::shutdown(descriptor_, SHUT_WR);
  const auto deadline = Clock::now() + std::chrono::seconds(5);
  std::array<char, 0x4000> ignored{};
  while (Clock::now() < deadline && await(POLLIN, deadline) &&
         ::recv(descriptor_, ignored.data(), ignored.size(), 0) > 0) {
  }
}

}  // namespace boardlog::http
