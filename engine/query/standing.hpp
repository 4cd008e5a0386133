#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/model/position.hpp"

namespace boardlog {

/// One player's line of a crosstable. Points are in thousandths of a win.
struct Standing {
  struct Meeting {
    std::optional<std::size_t> opponent;  ///< A place in the standings; nothing for a bye.
    std::int64_t id = 0;                  ///< Of the game.
    GameKind kind;
    bool has_white = false;
    std::optional<int> points;  ///< Nothing if it is unfinished.
    bool was_played = true;
    std::string round;
    int opponent_rating = 0;
  };

  std::string name;  ///< The fullest of the player's spellings.
  int rating = 0;    ///< The highest that the games give; 0 if none does.
  std::int64_t points = 0;
  int finished = 0;
  std::int64_t sonneborn_berger = 0;   ///< In millionths.
  std::vector<Meeting> meetings = {};  ///< By round.
  std::int64_t buchholz = 0;
  std::int64_t buchholz_cut1 = 0;
  int wins = 0;  ///< Also by forfeit or bye.
  std::optional<int> performance = {};
  int direct_encounter = 0;  ///< The place that it gave among players who were level; 0 if none.
};

}  // namespace boardlog
