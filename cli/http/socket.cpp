#include "cli/http/socket.hpp"

#include <algorithm>
#include <array>
#include <thread>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <fmt/core.h>
#include <poll.h>

#include "engine/text/unicode.hpp"

namespace boardlog::http {
namespace {

namespace asio = boost::asio;
using boost::asio::ip::tcp;
using boost::system::error_code;

/// Nothing runs it, since each connection has a thread that does its own waiting.
asio::io_context& shared_context() {
  static asio::io_context context;
  return context;
}

/// Asio's own waits have a deadline only under a context that runs, which for each connection would
/// take three more descriptors.
bool await(tcp::socket& socket, short events, Clock::time_point deadline) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
  pollfd watched{socket.native_handle(), events, 0};
  return ::poll(&watched, 1, std::max(0, static_cast<int>(left.count()))) > 0;
}

Address address_of(const tcp::endpoint& place) {
  asio::ip::address address = place.address();
  if (address.is_v6() && address.to_v6().is_v4_mapped())
    address = asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
  return {address.is_v6() ? '[' + address.to_string() + ']' : address.to_string(),
          std::to_string(place.port())};
}

}  // namespace

struct Socket::Stream : tcp::socket {
  using basic_stream_socket::basic_stream_socket;
};

struct Listener::Acceptor : tcp::acceptor {
  using basic_socket_acceptor::basic_socket_acceptor;
};

Result<Listener> Listener::open(const std::string& address, std::uint16_t port) try {
  error_code error;
  const tcp::endpoint place(
      asio::ip::make_address(address == "localhost" ? "127.0.0.1" : address, error), port);
  if (error)
    return refuse(Code::usage,
                  fmt::format("\"{}\" is not an address such as 127.0.0.1, 0.0.0.0 or ::1",
                              excerpt(address)));
  return Listener(std::make_shared<Acceptor>(shared_context(), place));
} catch (const boost::system::system_error& failure) {
  return refuse(fmt::format("cannot listen on {} port {}: {}; --port 0 takes a free port", address,
                            port, failure.code().message()));
}

Socket Listener::accept() const {
  auto stream = std::make_shared<Socket::Stream>(shared_context());
  error_code error;
  // It may fail for want of descriptors, which other connections will give back.
  while (acceptor_->accept(*stream, error))
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  stream->non_blocking(true, error);
  stream->set_option(tcp::no_delay(true), error);
  return Socket(std::move(stream));
}

Address Listener::own_address() const { return address_of(acceptor_->local_endpoint()); }

Address Socket::own_address() const { return address_of(stream_->local_endpoint()); }

std::size_t Socket::read_some(std::span<char> buffer, Clock::time_point deadline) const {
  error_code error = asio::error::would_block;
  while (error == asio::error::would_block && Clock::now() < deadline &&
         await(*stream_, POLLIN, deadline)) {
    const auto count = stream_->read_some(asio::buffer(buffer.data(), buffer.size()), error);
    if (!error) return count;
  }
  throw ClientGone();
}

void Socket::write(std::string_view bytes) const {
  constexpr std::chrono::seconds patience{60};
  for (error_code error; !bytes.empty();) {
    bytes.remove_prefix(stream_->write_some(asio::buffer(bytes), error));
    if (!error) continue;
    if (error != asio::error::would_block || !await(*stream_, POLLOUT, Clock::now() + patience))
      throw ClientGone();
  }
}

bool Socket::has_room() const { return await(*stream_, POLLOUT, Clock::now()); }

bool Socket::is_closed_within(std::chrono::milliseconds time) const {
  return await(*stream_, POLLRDHUP, Clock::now() + time);
}

bool Socket::stays_until_readable(int descriptor, std::chrono::milliseconds time) const {
  std::array<pollfd, 2> watched{
      {{stream_->native_handle(), POLLRDHUP, 0}, {descriptor, POLLIN, 0}}};
  ::poll(watched.data(), watched.size(), static_cast<int>(time.count()));
  if (watched[0].revents != 0) throw ClientGone();
  return watched[1].revents != 0;
}

void Socket::hang_up() const {
  error_code ignored;
  stream_->shutdown(tcp::socket::shutdown_both, ignored);
}

void Socket::let_client_finish() const {
  error_code error;
  stream_->shutdown(tcp::socket::shutdown_send, error);
  const auto deadline = Clock::now() + std::chrono::seconds(5);
  std::array<char, 0x4000> ignored{};
  while (!error && Clock::now() < deadline && await(*stream_, POLLIN, deadline))
    stream_->read_some(asio::buffer(ignored), error);
}

}  // namespace boardlog::http
