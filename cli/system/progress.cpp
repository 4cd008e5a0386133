#include "cli/system/progress.hpp"

#include <cstdio>
#include <utility>

#include <fmt/core.h>

#include "cli/system/console.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::cli {

void Progress::show(std::uint64_t count, std::string_view noun, double share) {
  constexpr std::chrono::milliseconds time_between_lines{150};
  constexpr std::size_t width = 20;
  const auto now = Clock::now();
  if (now - last_shown_ < time_between_lines) return;
  last_shown_ = now;
  if (!may_show_progress()) return;
  const double seconds = std::chrono::duration<double>(now - start_).count();
  std::string line =
      fmt::format("{}, {} a second", counted(count, noun),
                  with_commas(static_cast<std::uint64_t>(static_cast<double>(count) / seconds)));
  if (share > 0) {
    const double done = std::min(1.0, share);
    const auto left = static_cast<std::uint64_t>(seconds * (1 - done) / done + 1);
    line = fmt::format("[{:<{}}] {}, {}:{:02} left",
                       std::string(static_cast<std::size_t>(done * width), '#'), width, line,
                       left / 60, left % 60);
  }
  std::fputs(("\r\x1b[K" + line).c_str(), stderr);
  is_showing_ = true;
}

void Progress::clear() {
  if (std::exchange(is_showing_, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace boardlog::cli
