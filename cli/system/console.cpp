#include "cli/system/console.hpp"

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

bool reports_as_json = false;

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

void report_as_json() { reports_as_json = true; }

bool is_reporting_as_json() { return reports_as_json; }

void write_error(std::string_view line) {
  // Results that came first are seen first. Nothing can be done if the line cannot be written.
  if (output_is_terminal()) std::fflush(stdout);
  std::fwrite(line.data(), 1, line.size(), stderr);
}

void tell(std::string_view message) {
  if (!reports_as_json) write_error(std::string(message) + '\n');
}

bool output_is_terminal() {
  static const bool is_terminal = ::isatty(STDOUT_FILENO) != 0;
  return is_terminal;
}

bool may_show_progress() {
  return !reports_as_json && ::isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb";
}

bool output_has_colour() {
  static const bool has_colour =
      output_is_terminal() && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
  return has_colour;
}

std::string styled(std::string_view text, std::string_view style, bool colour) {
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : std::string(text);
}

}  // namespace boardlog::cli
