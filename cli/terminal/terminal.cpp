#include "cli/terminal/terminal.hpp"

#include <array>
#include <csignal>
#include <cstdio>

#include <fmt/core.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/system/console.hpp"
#include "cli/system/refused.hpp"

namespace boardlog::cli {
namespace {

volatile std::sig_atomic_t last_signal = 0;
constexpr std::array handled_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP};

void note_signal(int number) {
  if (last_signal == 0 || last_signal == SIGWINCH) last_signal = number;
}

void send(const char* text) {
  std::fputs(text, stdout);
  std::fflush(stdout);
}

}  // namespace

Terminal::Terminal() {
  if (!output_is_terminal() || ::tcgetattr(STDIN_FILENO, &saved_) != 0) {
    throw Refused({"`view` needs a terminal; `show` and `log` print to a pipe"});
  }
  take_over();
}

Terminal::~Terminal() { give_back(); }

void Terminal::take_over() {
  for (const int number : handled_signals) std::signal(number, note_signal);
  termios raw = saved_;
  raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  raw.c_cc[VMIN] = 1;
  ::tcsetattr(STDIN_FILENO, TCSANOW, &raw);
  send("\x1b[?1049h\x1b[?25l\x1b[?7l");  // The other screen, no cursor, no wrapping.
  shown_.clear();
}

void Terminal::give_back() {
  send("\x1b[?7h\x1b[?25h\x1b[?1049l");
  ::tcsetattr(STDIN_FILENO, TCSANOW, &saved_);
  for (const int number : handled_signals) std::signal(number, SIG_DFL);
}

Terminal::Size Terminal::size() {
  winsize window{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0)
    return {};
  return {window.ws_col, window.ws_row};
}

Key Terminal::wait_for_key(std::chrono::milliseconds time) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (typed_.empty() && ::poll(&input, 1, static_cast<int>(time.count())) > 0) {
    std::array<char, 4096> bytes{};
    const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count <= 0) return Key::quit;
    typed_.append(bytes.data(), static_cast<std::size_t>(count));
  }
  const int signal = last_signal;
  if (signal == 0) return take_key();
  last_signal = 0;
  shown_.clear();
  if (signal == SIGTSTP) {
    give_back();
    std::raise(SIGTSTP);
    take_over();
  }
  return signal == SIGTSTP || signal == SIGWINCH ? Key::none : Key::quit;
}

Key Terminal::take_key() {
  using enum Key;
  constexpr auto keys = std::to_array<std::pair<std::string_view, Key>>(
      {{"\x1b[D", left},  {"\x1b[C", right}, {"\x1b[A", up},       {"\x1b[B", down},
       {"\x1b[H", home},  {"\x1b[F", end},   {"\x1b[1~", home},    {"\x1b[4~", end},
       {"\x1b[7~", home}, {"\x1b[8~", end},  {"\x1b[5~", page_up}, {"\x1b[6~", page_down},
       {"h", left},       {"l", right},      {" ", right},         {"k", up},
       {"j", down},       {"g", home},       {"G", end},           {"q", quit},
       {"Q", quit}});
  // Some terminals send O where others send [.
  if (typed_.starts_with("\x1bO")) typed_[1] = '[';
  for (const auto& [bytes, key] : keys) {
    if (!typed_.starts_with(bytes)) continue;
    typed_.erase(0, bytes.size());
    return key;
  }
  typed_.erase(0, 1);
  return none;
}

void Terminal::show(const std::vector<std::string>& lines) {
  std::string screen;
  const std::size_t rows = size().rows;
  for (std::size_t row = 0; row < rows; ++row) {
    screen += fmt::format("\x1b[{};1H\x1b[K{}", row + 1, row < lines.size() ? lines[row] : "");
  }
  if (screen != shown_) send(screen.c_str());
  shown_ = std::move(screen);
}

}  // namespace boardlog::cli
