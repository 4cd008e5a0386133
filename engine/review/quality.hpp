#pragma once

#include <array>

#include "engine/review/judged_moves.hpp"

namespace boardlog {

/// How well a player played in some games, or in one part of each.
struct Quality {
  std::int64_t games = 0;
  std::int64_t evaluated = 0;  ///< The games with a judged move. All else comes from those.
  std::int64_t moves = 0;
  std::int64_t loss_sum = 0;
  double accuracy_sum = 0;                   ///< Of games.
  std::array<std::int64_t, 4> judgements{};  ///< By `Judgement`.

  /// One game, of which these moves count. If both sides made some, its accuracy is their mean.
  static Quality of(std::span<const JudgedMove> counted);
  /// One game, of which that side's moves count.
  static Quality of(std::span<const JudgedMove> all, Side side);
  void add(const Quality& other);

  // These are nothing if no game is evaluated.
  [[nodiscard]] std::optional<double> accuracy() const;
  [[nodiscard]] std::optional<std::int64_t> mean_loss() const;
  [[nodiscard]] std::optional<std::int64_t> count_of(Judgement judgement) const;
};

}  // namespace boardlog
