#include "cli/terminal/import_report.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "cli/terminal/console.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {

void ImportProgress::show(const ImportReport& report) {
  constexpr std::chrono::milliseconds time_between_lines{150};
  constexpr std::size_t bar_width = 20;
  const auto now = Clock::now();
  if (now - last_shown_ < time_between_lines) return;
  last_shown_ = now;
  if (!may_show_progress()) return;

  const double seconds = std::chrono::duration<double>(now - start_).count();
  std::string line = fmt::format(
      "{}, {} a second", counted(report.games_read, "game"),
      with_commas(static_cast<std::uint64_t>(static_cast<double>(report.games_read) / seconds)));
  if (report.total_bytes > 0 && report.bytes_read > 0) {
    const double done = std::min(
        1.0, static_cast<double>(report.bytes_read) / static_cast<double>(report.total_bytes));
    const auto left = static_cast<std::uint64_t>(seconds * (1 - done) / done + 1);
    line = fmt::format("[{:<{}}] {}, {}:{:02} left",
                       std::string(static_cast<std::size_t>(done * bar_width), '#'), bar_width,
                       line, left / 60, left % 60);
  }
  std::fputs(("\r\x1b[K" + line).c_str(), stderr);
  is_showing_ = true;
}

void ImportProgress::clear() {
  if (std::exchange(is_showing_, false)) std::fputs("\r\x1b[K", stderr);
}

std::string counts_of(const ImportReport& report) {
  return fmt::format("Imported {}; {}; {} refused.", counted(report.imported, "game"),
                     counted(report.duplicates, "duplicate"), with_commas(report.refused));
}

void tell_what_remains(const ImportReport& report) {
  std::vector<std::pair<std::string_view, std::uint64_t>> causes(report.refusals_by_cause.begin(),
                                                                 report.refusals_by_cause.end());
  std::ranges::stable_sort(
      causes, [](const auto& one, const auto& other) { return one.second > other.second; });
  if (!causes.empty()) tell("Refusals by cause:");
  for (const auto& [cause, count] : causes)
    tell(fmt::format("{:>8}  {}", with_commas(count), cause));
  if (report.refused_for_a_move > 0)
    tell("To mend games that were refused for a move, try: boardlog repair FILE -o MENDED");
  if (!report.was_stopped) return;
  const std::string place =
      report.games_read == 0
          ? ""
          : fmt::format(", the last at {}:{}", printable(report.last_file), report.last_line);
  tell(fmt::format(
      "Interrupted: stopped after reading {}{}; {} stored. Run the same import again to finish it.",
      counted(report.games_read, "game"), place, with_commas(report.imported)));
}

}  // namespace boardlog::cli
