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
    // A null move is not listed, and costs the same in every reading.
    const auto place = static_cast<std::size_t>(std::ranges::find(moves, move) - moves.begin());
    return place < costs.size() ? costs[place] : 0;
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
    if constexpr (Stalling<G>) {
      if (auto passed = move ? std::nullopt : after_forced_pass(state)) {
        const auto later = play(*passed, written);
        if (later) state = *passed;
        return later;
      }
    }
    if (!move) return std::nullopt;
    state = G::reduce(state, *move);
    return *move;
  }

  std::vector<Move> legal_moves(const State& state) {
    std::vector<Move> moves = G::legal_moves(after_forced_pass(state).value_or(state));
    work += moves.size();
    return moves;
  }

  /// Records leave such a pass out, so it is neither a slip nor a choice.
  static std::optional<State> after_forced_pass([[maybe_unused]] const State& state) {
    if constexpr (Stalling<G>) {
      if (G::must_pass(state)) return G::reduce(state, G::forced_pass);
    }
    return std::nullopt;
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
  /// Cheap to copy, since the search keeps one for each move of a line.
  struct State {
    Side opener{};
    std::size_t last = 0;       ///< In `played`, of the last move.
    typename G::State witness;  ///< Where the moves lead from one such start.
  };
  struct Played {
    typename G::Written written;
    std::size_t before = 0;
  };

  std::uint64_t work = 0;
  std::vector<Played> played{1};  ///< Every line that was tried; the first entry is no move.

  static State start(Side opener) {
    return {opener, 0, G::any_start({}, opener).value_or(G::start())};
  }

  std::optional<Move> play(State& state, const typename G::Written& written) {
    constexpr std::uint64_t work_of_keeping = 8;
    work += work_of_keeping;
    // Most moves are legal from the start that was found last, and need no new one.
    auto witness = state.witness;
    auto move = Referee<G>().play(witness, written);
    if (!move || written != *G::read(G::spell(*move))) move = solve(state, written, witness);
    if (!move) return std::nullopt;
    played.push_back({written, state.last});
    state = {state.opener, played.size() - 1, witness};
    return move;
  }

  std::optional<Move> solve(const State& state, const typename G::Written& written,
                            typename G::State& witness) {
    constexpr std::uint64_t work_of_solving = 40;
    std::vector moves{written};
    for (std::size_t at = state.last; at != 0; at = played[at].before)
      moves.push_back(played[at].written);
    std::ranges::reverse(moves);
    work += work_of_solving * moves.size();
    const auto start = G::any_start(moves, state.opener);
    if (!start) return std::nullopt;
    witness = *start;
    std::optional<Move> move;
    for (const auto& each : moves) move = Referee<G>().play(witness, each);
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
