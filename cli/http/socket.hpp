// TCP sockets whose every wait has an end.
#pragma once

#include <chrono>
#include <cstdint>
#include <exception>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "engine/core/refusal.hpp"

namespace boardlog::http {

using Clock = std::chrono::steady_clock;

/// The client has closed the connection, or kept us waiting too long.
struct ClientGone : std::exception {};

/// As a URL has it: "127.0.0.1" or "[::1]", and a port.
using Address = std::pair<std::string, std::string>;

class Socket {
 public:
  struct Stream;
  explicit Socket(std::shared_ptr<Stream> stream) : stream_(std::move(stream)) {}

  [[nodiscard]] Address own_address() const;

  /// These throw `ClientGone`.
  [[nodiscard]] std::size_t read_some(std::span<char> buffer, Clock::time_point deadline) const;
  void write(std::string_view bytes) const;

  [[nodiscard]] bool has_room() const;

  /// Waits up to so long for the client to close its end.
  [[nodiscard]] bool is_closed_within(std::chrono::milliseconds time) const;
  /// Waits up to so long for a descriptor to turn readable. Throws `ClientGone` if the client goes.
  [[nodiscard]] bool stays_until_readable(int descriptor, std::chrono::milliseconds time) const;

  /// Ends every wait on it, in whichever thread.
  void hang_up() const;

  /// Closing with bytes unread would reset the connection, and lose the answer on its way.
  void let_client_finish() const;

 private:
  std::shared_ptr<Stream> stream_;
};

class Listener {
 public:
  /// Port 0 takes a free one.
  static Result<Listener> open(const std::string& address, std::uint16_t port);

  [[nodiscard]] Address own_address() const;
  [[nodiscard]] Socket accept() const;

 private:
  struct Acceptor;
  explicit Listener(std::shared_ptr<Acceptor> acceptor) : acceptor_(std::move(acceptor)) {}

  std::shared_ptr<Acceptor> acceptor_;
};

}  // namespace boardlog::http
