#pragma once

// A pass over a game's positions for a search, which mostly asks only where the pieces stand.

#include <span>

#include "engine/core/game.hpp"

namespace boardlog {

/// For a game with no placement of its own.
template <Game G>
struct PlacementOf {
  typename G::State state;

  explicit PlacementOf(const typename G::State& start) : state(start) {}
  [[nodiscard]] CellsOf<G> pieces(unsigned letter) const { return G::pieces(state, letter); }
  unsigned play(Move move) {
    if constexpr (PlayedInPlace<G>) {
      return G::play(state, move);
    } else {
      constexpr unsigned all_cells = 8 * sizeof(CellsOf<G>);
      state = G::reduce(state, move);
      return all_cells;
    }
  }
};

template <Placed G>
struct PlacementOf<G> : G::Placement {
  explicit PlacementOf(const typename G::State& start) : G::Placement(start) {}
};

template <Game G>
class Replay {
 public:
  Replay(const typename G::State& start, std::span<const Move> moves)
      : placement_(start), moves_(moves), state_(start) {}

  /// How many moves have been played.
  [[nodiscard]] std::size_t place() const { return place_; }
  /// Null at the end.
  [[nodiscard]] const Move* next() const {
    return place_ < moves_.size() ? &moves_[place_] : nullptr;
  }
  [[nodiscard]] CellsOf<G> pieces(unsigned letter) const { return placement_.pieces(letter); }

  /// Plays the next move, and more while `goes_on(changed)`. That move changed no more cells.
  template <class Test>
  void play_while(Test goes_on) {
    const std::span<const Move> moves = moves_;
    std::size_t place = place_;
    while (goes_on(placement_.play(moves[place++])) && place < moves.size()) {
    }
    place_ = place;
  }

  /// The whole state catches up only when it is asked for.
  const typename G::State& state() {
    if constexpr (Placed<G>) {
      for (; state_place_ < place_; ++state_place_)
        state_ = G::reduce(state_, moves_[state_place_]);
      return state_;
    } else {
      return placement_.state;
    }
  }

 private:
  PlacementOf<G> placement_;
  std::span<const Move> moves_;
  std::size_t place_ = 0;
  typename G::State state_;
  std::size_t state_place_ = 0;
};

}  // namespace boardlog
