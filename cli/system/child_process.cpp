#include "cli/system/child_process.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/connect_pair.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/write.hpp>
#include <boost/process/child.hpp>
#include <boost/process/error.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/posix.hpp>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/text/ascii.hpp"

namespace boardlog::cli {

// One of Boost's searches needs a shared library, and the other tries the current folder first.
std::optional<std::string> program_on_path(std::string_view name, std::string_view last_folder) {
  const char* path = std::getenv("PATH");
  const std::string folders =
      fmt::format("{}:{}", path != nullptr ? path : "/bin:/usr/bin", last_folder);
  for (std::string_view rest = folders; !rest.empty();) {
    const std::string_view folder = take_until(rest, ':');
    if (folder.empty()) continue;
    std::string file = fmt::format("{}/{}", folder, name);
    if (::access(file.c_str(), X_OK) == 0 && !std::filesystem::is_directory(file)) return file;
  }
  return std::nullopt;
}

struct ChildProcess::Link {
  boost::asio::io_context context;
  /// Not a pipe, since writing to that raises a signal once the program has ended.
  boost::asio::local::stream_protocol::socket socket{context};
  boost::process::child child;
  std::array<char, std::size_t{32} << 10U> received{};
};

ChildProcess::ChildProcess(const std::string& program, bool shows_errors)
    : link_(std::make_unique<Link>()) {
  namespace process = boost::process;
  boost::asio::local::stream_protocol::socket its_end(link_->context);
  boost::asio::local::connect_pair(link_->socket, its_end);
  link_->socket.non_blocking(true);
  // This runs in the child. Asio's sockets, the server's among them, would stay open there.
  const auto connect = [end = its_end.native_handle(), shows_errors](auto& /*launch*/) {
    ::dup2(end, STDIN_FILENO);
    ::dup2(end, STDOUT_FILENO);
    if (!shows_errors) ::dup2(::open("/dev/null", O_WRONLY), STDERR_FILENO);
    ::closefrom(STDERR_FILENO + 1);
  };
  // Boost does not wait for a child that could not run the program, which would stay a zombie.
  const auto reap = [](auto& launch, const std::error_code& /*error*/) {
    if (launch.pid > 0) ::waitpid(launch.pid, nullptr, 0);
  };
  const auto file = program.find('/') != std::string::npos ? program : program_on_path(program);
  auto error = file ? std::error_code() : make_error_code(std::errc::no_such_file_or_directory);
  if (file)
    link_->child =
        process::child(process::exe = *file, process::extend::on_exec_setup = connect,
                       process::extend::on_error = reap, process::posix::use_vfork, error);
  has_ended_ = static_cast<bool>(error);
  if (has_ended_) failure_ = error.message();
  keep_reading();
}

ChildProcess::~ChildProcess() {
  // `terminate` does not wait in Boost 1.74, and so would leave a zombie.
  std::error_code ignored;
  if (link_->child.running(ignored)) ::kill(link_->child.id(), SIGKILL);
  link_->child.wait(ignored);
}

void ChildProcess::keep_reading() {
  const auto on_read = [this](boost::system::error_code error, std::size_t size) {
    unread_.append(link_->received.data(), size);
    has_ended_ = error.failed();
    keep_reading();
  };
  if (!has_ended_) link_->socket.async_read_some(boost::asio::buffer(link_->received), on_read);
}

void ChildProcess::send(std::string_view text) const {
  boost::system::error_code ignored;
  link_->socket.write_some(boost::asio::buffer(text), ignored);
}

void ChildProcess::send_all(std::string_view bytes) {
  bool is_sent = false;
  boost::asio::async_write(
      link_->socket, boost::asio::buffer(bytes),
      [&](boost::system::error_code error, std::size_t /*size*/) { is_sent = !error; });
  while (!is_sent && !has_ended_) receive();
}

void ChildProcess::receive() {
  if (!has_ended_) link_->context.run_one();
}

std::optional<std::string> ChildProcess::read_line(Clock::time_point deadline) {
  constexpr std::size_t longest = std::size_t{64} << 10U;
  while (unread_.find('\n') == std::string::npos && unread_.size() < longest) {
    if (has_ended_ || link_->context.run_one_until(deadline) == 0) return std::nullopt;
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

}  // namespace boardlog::cli
