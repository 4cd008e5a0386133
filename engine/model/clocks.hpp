#pragma once

#include <chrono>
#include <optional>
#include <string_view>

#include "engine/model/record.hpp"

namespace boardlog {

using TimeLeft = std::chrono::duration<double>;

/// "1:02:58", "2:58" or "0:00:07.4".
std::optional<TimeLeft> read_time(std::string_view text, bool omits_seconds = false);

/// Reads the clocks in one game's comments: [%clk 1:20:10], PDN's [%clock w1:20:10 B1:20:00] and
/// TCEC's "tl=4810000,". "1:30" is minutes and seconds, unless the time control shows it is hours.
class ClockReader {
 public:
  explicit ClockReader(const Record& record);

  /// What `mover` had left, by a comment on that side's move.
  [[nodiscard]] std::optional<TimeLeft> read(std::string_view comment, Side mover) const;

 private:
  Side white_;
  bool omits_seconds_;
};

/// The seconds of a text that is all like "[%clk 0:02:58]", as nearly every clock is.
constexpr std::optional<int> plain_clock_in(std::string_view text) {
  constexpr std::string_view least = "[%clk 0:00:00]";
  constexpr std::string_view most = "[%clk 9:59:59]";
  if (text.size() != least.size()) return std::nullopt;
  for (std::size_t at = 0; at < least.size(); ++at) {
    if (text[at] < least[at] || text[at] > most[at]) return std::nullopt;
  }
  const auto digit = [&](std::size_t at) { return text[at] - '0'; };
  return 3600 * digit(6) + 600 * digit(8) + 60 * digit(9) + 10 * digit(11) + digit(12);
}

}  // namespace boardlog
