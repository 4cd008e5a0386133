// Fits the weights by which repair ranks chess moves, so that the moves played in a file of real
// games become as likely as they can.
//
//   fit_likelihood GAMES.pgn COUNT > engine/games/chess/likelihood_weights.inc

#include <algorithm>
#include <cmath>
#include <cstdio>

#include <fmt/core.h>

#include "bench/sample.hpp"
#include "engine/games/chess/likelihood.hpp"

namespace boardlog::bench {
namespace {

using chess::Chess;

/// Softmax regression by AdaGrad.
class Fit {
 public:
  /// Returns what the move cost before the weights learned from it.
  double learn(const chess::State& state, Move played, std::optional<Move> last_move) {
    const std::vector<Move> moves = Chess::legal_moves(state);
    traits_.resize(std::max(traits_.size(), moves.size()));
    std::vector<double> odds;
    double total = 0;
    for (std::size_t n = 0; n < moves.size(); ++n) {
      chess::list_traits(state, moves[n], last_move, traits_[n]);
      double score = 0;
      for (const chess::Trait& trait : traits_[n]) score += weights_[trait.index] * trait.amount;
      total += odds.emplace_back(std::exp(score));
    }
    double cost = 0;
    std::vector<double> slopes(weights_.size());
    for (std::size_t n = 0; n < moves.size(); ++n) {
      const double error = (moves[n] == played ? 1 : 0) - odds[n] / total;
      for (const chess::Trait& trait : traits_[n]) slopes[trait.index] += error * trait.amount;
      if (moves[n] == played) cost = -std::log(odds[n] / total);
    }
    constexpr double rate = 0.1;
    for (std::size_t n = 0; n < weights_.size(); ++n) {
      squares_[n] += slopes[n] * slopes[n];
      weights_[n] += rate * slopes[n] / std::sqrt(squares_[n]);
    }
    return cost;
  }

  void print() const {
    constexpr std::size_t per_line = 16;
    fmt::print("// Made by bench/fit_likelihood.cpp; docs/repair.md names the games.");
    for (std::size_t n = 0; n < weights_.size(); ++n) {
      fmt::print("{}{},", n % per_line == 0 ? '\n' : ' ', std::lround(100 * weights_[n]));
    }
    fmt::print("\n");
  }

 private:
  std::vector<double> weights_ = std::vector<double>(chess::trait_count);
  std::vector<double> squares_ = std::vector<double>(chess::trait_count, 1);
  std::vector<std::vector<chess::Trait>> traits_;
};

void fit(const std::string& file, std::size_t count) {
  Fit fit;
  double cost = 0;
  std::size_t moves = 0;
  for (const Record& record : sample_games(file, Half::tuning, count)) {
    chess::State state = record.start.state<Chess>();
    for (std::size_t n = 0; n < record.moves.size(); ++n, ++moves) {
      cost += fit.learn(state, record.moves[n], record.move_before(n));
      state = Chess::reduce(state, record.moves[n]);
    }
  }
  fit.print();
  fmt::print(stderr, "{} moves, at a mean cost of {:.3f}\n", moves,
             cost / static_cast<double>(moves));
}

}  // namespace
}  // namespace boardlog::bench

int main(int argc, char** argv) {
  return boardlog::bench::run_tool(argc, argv, "GAMES.pgn COUNT", [](const auto& arguments) {
    boardlog::bench::fit(arguments.at(0), std::stoul(arguments.at(1)));
  });
}
