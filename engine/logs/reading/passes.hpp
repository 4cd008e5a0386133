#pragma once

// Playing a record that leaves its forced passes out.

#include <optional>
#include <vector>

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

/// For each pass that was left out, the written move that follows it.
using UnwrittenPasses = std::vector<std::size_t>;

/// Plays the first `count` written moves, which alone go into `moves`.
template <Stalling G>
[[gnu::flatten]] std::optional<BadMove> play_with_passes(typename G::State& last,
                                                         const WrittenGame& game, std::size_t count,
                                                         std::vector<Move>& moves,
                                                         UnwrittenPasses& passes) {
  moves.reserve(count);
  auto state = last;  // A copy can stay in registers.
  for (std::size_t index = 0; index < count;) {
    const Decision move = decide_text<G>(state, game.move_text(index));
    if (move) {
      state = G::reduce(state, *move);
      moves.push_back(*move);
      ++index;
    } else if (const auto stuck = state; G::must_pass(stuck)) {
      state = G::reduce(state, G::forced_pass);
      passes.push_back(index);
    } else {
      return BadMove{index, move.error()};
    }
  }
  last = state;
  return std::nullopt;
}

/// Puts the passes among the record's moves, and keeps each note with its own move.
void put_in_passes(const UnwrittenPasses& passes, Record& record);

}  // namespace boardlog
