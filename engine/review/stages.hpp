#pragma once

// When in a game a move was made: in which phase, and with how much time left.

#include <array>

#include "engine/review/judged_moves.hpp"

namespace boardlog {

inline constexpr std::array<std::string_view, 3> phase_names{"opening", "middlegame", "endgame"};
inline constexpr std::array<std::string_view, 6> clock_band_names{"0-10s", "10-30s", "30-60s",
                                                                  "1-3m",  "3-10m",  "10m+"};

/// The phase of each of a game's moves, which is that of the position in which it was made.
class Phases {
 public:
  explicit Phases(const Record& record);
  /// One of `phase_names`; empty if this kind of game has no phases.
  [[nodiscard]] std::string_view of(const JudgedMove& move) const;

 private:
  std::vector<Phase> phases_;
};

/// One of `clock_band_names`; empty if the move has no clock.
std::string_view clock_band_of(const JudgedMove& move);

}  // namespace boardlog
