#include "cli/system/child_process.hpp"

#include <array>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace boardlog::cli {

ChildProcess::ChildProcess(const std::string& program, bool shows_errors) {
  // A socket, since writing to it can be told not to raise a signal, and not to wait.
  std::array<int, 2> ends{-1, -1};
  int error = ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? 0 : errno;
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  if (!shows_errors)
    ::posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  std::string name = program;
  const std::array<char*, 2> arguments{name.data(), nullptr};
  if (error == 0)
    error = ::posix_spawnp(&process_, name.c_str(), &actions, nullptr, arguments.data(), environ);
  ::posix_spawn_file_actions_destroy(&actions);
  ::close(ends[1]);
  socket_ = ends[0];
  if (error == 0) return;
  process_ = 0;
  has_ended_ = true;
  failure_ = std::generic_category().message(error);
}

ChildProcess::~ChildProcess() {
  ::close(socket_);
  if (process_ == 0) return;
  ::kill(process_, SIGKILL);
  ::waitpid(process_, nullptr, 0);
}

void ChildProcess::send(std::string_view text) const {
  ::send(socket_, text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

void ChildProcess::send_all(std::string_view bytes) {
  while (!bytes.empty() && !has_ended_) {
    pollfd ends{socket_, POLLIN | POLLOUT, 0};
    if (::poll(&ends, 1, -1) <= 0) continue;
    if (ends.revents != POLLOUT) {
      receive();
    } else if (const ssize_t size =
                   ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
               size > 0) {
      bytes.remove_prefix(static_cast<std::size_t>(size));
    }
  }
}

void ChildProcess::receive() {
  std::array<char, std::size_t{32} << 10U> bytes{};
  const ssize_t size = ::read(socket_, bytes.data(), bytes.size());
  if (size > 0) unread_.append(bytes.data(), static_cast<std::size_t>(size));
  has_ended_ = size == 0 || (size < 0 && errno != EINTR);
}

std::optional<std::string> ChildProcess::read_line(Clock::time_point deadline) {
  constexpr std::size_t longest = std::size_t{64} << 10U;
  while (unread_.find('\n') == std::string::npos && unread_.size() < longest) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    pollfd output{socket_, POLLIN, 0};
    if (has_ended_ || left <= 0) return std::nullopt;
    if (::poll(&output, 1, static_cast<int>(std::min<std::int64_t>(left, 60'000))) <= 0) continue;
    receive();
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

}  // namespace boardlog::cli
