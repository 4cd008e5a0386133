#pragma once

// Which moves a player would make. A move's score is the sum of the weights of its traits, such as
// "recaptures" or "leaves a rook to be taken". bench/fit_likelihood.cpp fits the weights to real
// games.

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "engine/games/chess/state.hpp"

namespace boardlog::chess {

/// One trait of a move, and how much of it the move has.
struct Trait {
  std::size_t index = 0;
  double amount = 1;
};

extern const std::size_t trait_count;

/// Replaces `traits` with those of a legal move.
void list_traits(const State& state, Move move, std::optional<Move> last_move,
                 std::vector<Trait>& traits);

}  // namespace boardlog::chess
