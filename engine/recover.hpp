#pragma once

#include <vector>

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

/// What a fragment proves about its lost start.
struct Recovery {
  Position start;                      ///< One start from which every move is legal.
  std::vector<Possibilities> squares;  ///< What each square holds, over all such starts.
};

/// Fails if the game is no fragment, or if it has no start.
tl::expected<Recovery, Fault> recover(const WrittenGame& game);

}  // namespace boardlog
