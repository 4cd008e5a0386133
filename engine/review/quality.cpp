#include "engine/review/quality.hpp"

#include <algorithm>
#include <cmath>

namespace boardlog {

namespace {

/// The mean of two means: one that favours the tense moves, and one that a single lapse pulls down.
class SideAccuracy {
 public:
  void add(const JudgedMove& move) {
    ++moves_;
    weighted_sum_ += move.accuracy * move.weight;
    weights_ += move.weight;
    reciprocals_ += 1 / std::max(1.0, move.accuracy);
  }
  [[nodiscard]] bool has_moves() const { return moves_ > 0; }
  [[nodiscard]] double value() const {
    return has_moves() ? (weighted_sum_ / weights_ + moves_ / reciprocals_) / 2 : 0;
  }

 private:
  double moves_ = 0;
  double weighted_sum_ = 0;
  double weights_ = 0;
  double reciprocals_ = 0;
};

}  // namespace

Quality Quality::of(std::span<const JudgedMove> counted) {
  Quality game{.games = 1};
  if (counted.empty()) return game;
  std::array<SideAccuracy, 2> sides;
  for (const JudgedMove& move : counted) {
    sides.at(index_of(move.side)).add(move);
    game.loss_sum += move.loss;
    ++game.judgements.at(static_cast<std::size_t>(move.judgement));
  }
  game.evaluated = 1;
  game.moves = std::ssize(counted);
  game.accuracy_sum = (sides[0].value() + sides[1].value()) /
                      static_cast<double>(std::ranges::count_if(sides, &SideAccuracy::has_moves));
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
