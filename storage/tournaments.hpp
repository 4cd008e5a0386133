#pragma once

// Events in the players' sense: the games that share an Event tag.

#include "storage/scan.hpp"

namespace boardlog {

struct Tournament {
  std::string name;
  std::size_t games = 0;
  std::size_t unfinished = 0;
  /// Days as `day_of` gives them; 0 if no game has a date.
  int first_day = 0;
  int last_day = 0;
  GameId newest{};
};

struct Tournaments {
  std::vector<Tournament> all;  ///< The one with the newest game first.
  Omissions omissions;
};

Tournaments tournaments(Store& store, const Selection& selection);

struct Round {
  std::string name;  ///< "3" for the games of 3.1, 3.2 and so on; "?" if it is not known.
  std::vector<GameId> boards = {};
  std::size_t unfinished = 0;
};

struct Rounds {
  std::vector<Round> all;  ///< In order.
  /// The place of the last one that has moves, or else results. Later ones are only paired.
  std::size_t current = 0;
  std::vector<int> years;
  Omissions omissions;
};

Rounds rounds(Store& store, const Selection& selection);

}  // namespace boardlog
