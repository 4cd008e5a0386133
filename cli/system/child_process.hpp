#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace boardlog::cli {

/// The first program of that name on PATH, or else in `last_folder`.
std::optional<std::string> program_on_path(std::string_view name,
                                           std::string_view last_folder = "");

/// A program with which lines or bytes are exchanged. It is ended when this is dropped.
class ChildProcess {
 public:
  using Clock = std::chrono::steady_clock;

  /// `program` is a path, or a name on PATH; it goes to no shell. If it cannot be started,
  /// `failure` says why.
  explicit ChildProcess(const std::string& program, bool shows_errors = false);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  [[nodiscard]] const std::string& failure() const { return failure_; }
  /// Does nothing once the program has ended.
  void send(std::string_view text) const;
  /// Nothing at the deadline, or once it has ended. A very long line comes in parts.
  std::optional<std::string> read_line(Clock::time_point deadline);
  /// Waits until the program has taken it all, or has ended. What it writes meanwhile is `unread`.
  void send_all(std::string_view bytes);
  /// Waits until more is `unread`, or the program has ended.
  void receive();
  std::string& unread() { return unread_; }
  [[nodiscard]] bool has_ended() const { return has_ended_; }

 private:
  struct Link;
  void keep_reading();

  std::unique_ptr<Link> link_;
  std::string failure_;
  std::string unread_;
  bool has_ended_ = false;
};

}  // namespace boardlog::cli
