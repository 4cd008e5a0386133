#include "engine/review/quality.hpp"

#include <algorithm>
#include <cmath>

namespace boardlog {

Quality Quality::of(std::span<const JudgedMove> counted) {
  Quality game{.games = 1};
  if (counted.empty()) return game;
  double weighted_sum = 0;
  double weights = 0;
  double reciprocals = 0;
  for (const JudgedMove& move : counted) {
    weighted_sum += move.accuracy * move.weight;
    weights += move.weight;
    reciprocals += 1 / std::max(1.0, move.accuracy);
    game.loss_sum += move.loss;
    ++game.judgements.at(static_cast<std::size_t>(move.judgement));
  }
  game.evaluated = 1;
  game.moves = std::ssize(counted);
  const double harmonic_mean = static_cast<double>(game.moves) / reciprocals;
  game.accuracy_sum = (weighted_sum / weights + harmonic_mean) / 2;
  return game;
}

Quality Quality::of(std::span<const JudgedMove> all, Side side) {
  std::vector<JudgedMove> own;
  own.reserve(all.size() / 2 + 1);
  std::ranges::copy_if(all, std::back_inserter(own),
                       [side](const JudgedMove& move) { return move.side == side; });
  return of(own);
}

void Quality::add(const Quality& other) {
  games += other.games;
  evaluated += other.evaluated;
  moves += other.moves;
  loss_sum += other.loss_sum;
  accuracy_sum += other.accuracy_sum;
  std::ranges::transform(judgements, other.judgements, judgements.begin(), std::plus());
}

std::optional<double> Quality::accuracy() const {
  if (evaluated == 0) return std::nullopt;
  return std::round(10 * accuracy_sum / static_cast<double>(evaluated)) / 10;
}

std::optional<std::int64_t> Quality::mean_loss() const {
  if (evaluated == 0) return std::nullopt;
  return (2 * loss_sum + moves) / (2 * moves);
}

std::optional<std::int64_t> Quality::count_of(Judgement judgement) const {
  if (evaluated == 0) return std::nullopt;
  return judgements.at(static_cast<std::size_t>(judgement));
}

}  // namespace boardlog
