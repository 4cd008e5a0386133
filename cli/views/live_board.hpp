#pragma once

#include "cli/views/game_row.hpp"

namespace boardlog::cli {

/// A game as a spectator sees it among the others of its round: its last position, and its clocks.
struct LiveBoard {
  const StoredGame& game = no_game();
};

void describe(Fields& fields, const LiveBoard& board);

}  // namespace boardlog::cli
