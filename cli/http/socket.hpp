// TCP sockets whose every wait has an end.
#pragma once

#include <chrono>
#include <cstdint>
#include <exception>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "engine/core/refusal.hpp"

namespace boardlog::http {

using Clock = std::chrono::steady_clock;

/// The client has closed the connection, or kept us waiting too long.
struct ClientGone : std::exception {};

class Socket {
 public:
  /// Port 0 takes a free one.
  static Result<Socket> listen(const std::string& address, std::uint16_t port);

  Socket(Socket&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  Socket& operator=(Socket&&) = delete;
  ~Socket();

  [[nodiscard]] Socket accept() const;

  /// Our own end, as a URL has it: "127.0.0.1" or "[::1]", and a port.
  [[nodiscard]] std::pair<std::string, std::string> own_address() const;

  /// These throw `ClientGone`.
  [[nodiscard]] std::size_t read_some(std::span<char> buffer, Clock::time_point deadline) const;
  void write(std::string_view bytes) const;

  [[nodiscard]] bool has_room() const;

  /// Waits up to so long for the client to close its end.
  [[nodiscard]] bool is_closed_within(std::chrono::milliseconds time) const;

  /// Ends every wait on it, in whichever thread.
  void hang_up() const;

  /// Closing with bytes unread would reset the connection, and lose the answer on its way.
  void let_client_finish() const;

 private:
  explicit Socket(int descriptor) : descriptor_(descriptor) {}
  [[nodiscard]] bool await(short events, Clock::time_point deadline) const;

  int descriptor_;
};

}  // namespace boardlog::http
