#pragma once

// What the search asks of the rules. A referee answers from a game's own functions, either for a
// known start or for a fragment whose start is lost.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <vector>

#include "engine/core/game.hpp"

namespace boardlog {

/// The legal moves of a position, and what it costs to suppose that a player chose each.
struct Choices {
  std::vector<Move> moves;
  std::vector<double> costs;

  [[nodiscard]] double cost_of(Move move) const {
    return costs.at(static_cast<std::size_t>(std::ranges::find(moves, move) - moves.begin()));
  }
};

/// Each call adds to `work`, in units of about one move decided.
template <Game G>
struct Referee {
  using Rules = G;
  using State = typename G::State;

  std::uint64_t work = 0;

  /// Plays the move on `state`, if it is legal.
  std::optional<Move> play(State& state, const typename G::Written& written) {
    ++work;
    const Decision move = G::decide(state, written);
    if (!move) return std::nullopt;
    state = G::reduce(state, *move);
    return *move;
  }

  std::vector<Move> legal_moves(const State& state) {
    std::vector<Move> moves = G::legal_moves(state);
    work += moves.size();
    return moves;
  }

  Choices choices(const State& state, [[maybe_unused]] std::optional<Move> last_move) {
    Choices found{legal_moves(state), {}};
    found.costs.resize(found.moves.size());
    if constexpr (Ranked<G>) {
      constexpr std::uint64_t work_of_scoring = 12;
      work += work_of_scoring * found.moves.size();
      found.costs = G::score_moves(state, found.moves, last_move);
    }
    double total = 0;
    for (const double score : found.costs) total += std::exp(score);
    for (double& cost : found.costs) cost = std::log(total) - cost;
    return found;
  }

  static const State& position(const State& state) { return state; }
};

/// A move is legal in a fragment if some start allows it and all the moves before it.
template <Fragmentary G>
struct FragmentReferee {
  using Rules = G;
  struct State {
    Side opener{};
    std::vector<typename G::Written> moves;
    typename G::State witness;  ///< Where the moves lead from one such start.
  };

  std::uint64_t work = 0;

  static State start(Side opener) {
    return {opener, {}, G::any_start({}, opener).value_or(G::start())};
  }

  std::optional<Move> play(State& state, const typename G::Written& written) {
    constexpr std::uint64_t work_of_solving = 20;
    state.moves.push_back(written);
    work += work_of_solving * state.moves.size();
    const auto start = G::any_start(state.moves, state.opener);
    if (!start) {
      state.moves.pop_back();
      return std::nullopt;
    }
    Referee<G> known;
    std::optional<Move> move;
    state.witness = *start;
    for (const auto& each : state.moves) move = known.play(state.witness, each);
    return move;
  }

  /// Every move that can be spelled; `play` sorts them out.
  static std::vector<Move> legal_moves(const State& /*state*/) { return G::all_moves(); }

  /// With no position to go by, a move is the less likely the more it has to say.
  static Choices choices(const State& state, std::optional<Move> /*last_move*/) {
    constexpr double per_stop = 2;
    static const Choices all = [&] {
      Choices found{legal_moves(state), {}};
      for (const Move move : found.moves) {
        const std::string text = G::spell(move);
        found.costs.push_back(per_stop * static_cast<double>(std::ranges::count_if(
                                             text, [](char c) { return c < '0' || c > '9'; })));
      }
      return found;
    }();
    return all;
  }

  static const typename G::State& position(const State& state) { return state.witness; }
};

}  // namespace boardlog
