#pragma once

// The tag `TimeControl`, in PGN's notation or in words.

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace boardlog {

struct TimeControl {
  using Seconds = std::chrono::duration<double>;

  struct Period {
    int moves = 0;  ///< Of one side; 0 for the rest of the game.
    Seconds time{};
    Seconds increment{};  ///< For each move.
  };

  std::vector<Period> periods;  ///< At least one. The last repeats.

  /// Reads "300+2", "40/7200:3600", "1/86400", "G/90+30" and "15 min. + 10 s. per move". Nothing
  /// for "?", for "-", and for text that gives no time.
  static std::optional<TimeControl> read(std::string_view text);

  /// The period of a side's move, counted from 1.
  [[nodiscard]] const Period& period_of(int move) const;
  /// All the time that a side is given for its first so many moves.
  [[nodiscard]] Seconds time_for(int moves) const;
};

enum class Speed : std::uint8_t { bullet, blitz, rapid, classical, correspondence };
inline constexpr std::array<std::string_view, 5> speed_names{"bullet", "blitz", "rapid",
                                                             "classical", "correspondence"};

/// By the time for 40 moves. A game with no clock, "-", is one by correspondence, as on Lichess.
std::optional<Speed> speed_of(std::string_view time_control);

}  // namespace boardlog
