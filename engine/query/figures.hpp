#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <optional>

#include "engine/query/matcher.hpp"

namespace boardlog {

/// The ratings of one side, in those games that give them.
struct Ratings {
  std::int64_t games = 0;
  std::int64_t sum = 0;

  [[nodiscard]] std::optional<int> mean() const;
  void add(const Ratings& other) {
    games += other.games;
    sum += other.sum;
  }
  bool operator==(const Ratings&) const = default;
};

/// How some games went for one player.
struct PlayerFigures {
  std::int64_t games = 0;
  std::array<std::int64_t, 3> fates{};  ///< By `Fate`.
  Ratings own = {};
  Ratings opponents = {};
  Ratings contested = {};  ///< The opponents' in the games that were played, and have a result.
  std::int64_t contested_points = 0;  ///< In thousandths.

  [[nodiscard]] std::optional<int> performance() const;
  void add(const PlayerFigures& other);
  bool operator==(const PlayerFigures&) const = default;
};

/// What some games come to.
struct Figures {
  std::array<std::int64_t, outcome_count> outcomes{};  ///< By `Outcome`.
  std::int64_t points = 0;      ///< In thousandths. `Scorer` says whose they are.
  std::int64_t rated = 0;       ///< Games with both ratings.
  std::int64_t rating_sum = 0;  ///< Of both sides of those.
  std::int64_t last = 0;        ///< The latest day, as `day_of` gives it.
  std::int64_t on_last = 0;     ///< How many of the games have that day.
  PlayerFigures player = {};    ///< Blank if the points are a side's, as they are in the index.

  [[nodiscard]] bool is_personal() const { return player.games > 0; }
  [[nodiscard]] std::int64_t games() const { return std::reduce(outcomes.begin(), outcomes.end()); }
  [[nodiscard]] std::int64_t finished() const {
    return games() - outcomes[static_cast<std::size_t>(Outcome::unknown)];
  }
  /// The first side's wins, the draws, the second side's wins, and all other games.
  [[nodiscard]] std::array<std::int64_t, 4> shares() const {
    return {outcomes[0], outcomes[1], outcomes[2],
            std::reduce(outcomes.begin() + 3, outcomes.end())};
  }
  /// From 0 to 1, over the finished games.
  [[nodiscard]] std::optional<double> score() const;
  /// The mean, over the games with both ratings.
  [[nodiscard]] std::optional<int> elo() const;

  void add(const Figures& other);
  /// Takes out games that were added for a side. False if the latest day is then no longer known.
  bool take_out(const Figures& other);

  bool operator==(const Figures&) const = default;
};

/// Thousandths, or a product of so many `factors` in thousandths, on the scale on which a win is 1.
inline double in_wins(std::int64_t points, int factors = 1) {
  return static_cast<double>(points) / std::pow(Points::win, factors);
}

/// What the player of the `White` tag got, or else the player of the `Black` tag.
int points_of_player(const Points& points, GameKind kind, bool has_white);

/// Whose points a filter's figures count: the NAME that it gives, or else a side such as "White".
std::string whose_score(const Filter& filter);

/// Gives each game's own figures.
class Scorer {
 public:
  /// The points are those of the player that the matcher names, or else of the `White` tag's
  /// side. The matcher must outlive this.
  explicit Scorer(const Matcher* matcher = nullptr) : matcher_(matcher) {}
  [[nodiscard]] Figures of(const Header& header) const;
  /// These count a game, but not its day: for a side, or for a player. That is the one of the
  /// `Black` tag, or of the `White`, whomever the matcher names.
  void count_for_side(const Header& header, bool as_black, Figures& figures) const;
  void count_for_player(const Header& header, bool as_black, Figures& figures) const;

 private:
  const Matcher* matcher_;
  Particulars particulars_;
};

}  // namespace boardlog
