#include "cli/console.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

[[noreturn]] void fail_output() {
  if (errno == EPIPE) throw ClosedPipe();
  throw StorageError("the output cannot be written: " + std::generic_category().message(errno));
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

void print_styled(std::string_view text) {
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
    fail_output();
}

void print(std::string_view text) {
  if (!output_is_terminal()) return print_styled(text);
  while (!text.empty()) {
    print_styled(printable(take_while(text, [](char c) { return c != '\n' && c != '\t'; })));
    print_styled(take_while(text, [](char c) { return c == '\n' || c == '\t'; }));
  }
}

void print_line(std::string_view text) {
  print(text);
  print("\n");
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_output();
}

void wait_with_reader(std::chrono::milliseconds time) {
  flush_output();
  pollfd output{STDOUT_FILENO, 0, 0};
  if (::poll(&output, 1, static_cast<int>(time.count())) > 0) throw ClosedPipe();
}

void tell(std::string_view message) {
  // Results that came first are seen first. Nothing can be done if the message cannot be written.
  if (output_is_terminal()) std::fflush(stdout);
  const std::string line = std::string(message) + '\n';
  std::fwrite(line.data(), 1, line.size(), stderr);
}

Exit tell(const Omissions& omissions) {
  for (const std::string& message : omissions.missing) tell("boardlog: " + printable(message));
  for (const std::string& message : omissions.damaged) tell("boardlog: " + printable(message));
  if (!omissions.damaged.empty()) return Exit::failed;
  return omissions.missing.empty() ? Exit::done : Exit::refused;
}

bool output_is_terminal() {
  static const bool is_terminal = ::isatty(STDOUT_FILENO) != 0;
  return is_terminal;
}

bool errors_go_to_terminal() {
  return ::isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb";
}

bool output_has_colour() {
  static const bool has_colour =
      output_is_terminal() && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
  return has_colour;
}

std::string styled(std::string_view text, std::string_view style, bool colour) {
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : std::string(text);
}

std::string with_commas(std::uint64_t number) {
  return number < 1000 ? std::to_string(number)
                       : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

}  // namespace boardlog::cli
