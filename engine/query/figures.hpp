#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/query/matcher.hpp"

namespace boardlog {

/// What some games come to.
struct Figures {
  std::array<std::int64_t, 4> outcomes{};  ///< By `Outcome`.
  std::int64_t half_points = 0;  ///< Of the named player, or else of the `White` tag's side.
  std::int64_t rated = 0;        ///< Games with both ratings.
  std::int64_t rating_sum = 0;   ///< Of both sides of those.
  std::int64_t last = 0;         ///< The latest day, as `day_of` gives it.
  std::int64_t on_last = 0;      ///< How many of the games have that day.

  [[nodiscard]] std::int64_t games() const { return finished() + outcomes[3]; }
  [[nodiscard]] std::int64_t finished() const { return outcomes[0] + outcomes[1] + outcomes[2]; }
  /// From 0 to 1, over the finished games.
  [[nodiscard]] std::optional<double> score() const;
  /// The mean, over the games with both ratings.
  [[nodiscard]] std::optional<int> elo() const;

  void add(const Figures& other);
  /// Takes out games that were added. False if the latest day is then no longer known.
  bool take_out(const Figures& other);

  bool operator==(const Figures&) const = default;
};

/// The half points that an outcome gives the `White` tag's side: 0, 1 or 2.
int half_points_of_white(GameKind kind, Outcome outcome);

/// Gives each game's own figures.
class Scorer {
 public:
  /// The matcher, which must outlive this, says whose score counts.
  explicit Scorer(const Matcher* matcher = nullptr) : matcher_(matcher) {}
  [[nodiscard]] Figures of(const Header& header, bool with_day = true) const;

 private:
  const Matcher* matcher_;
  Particulars particulars_;
};

}  // namespace boardlog
