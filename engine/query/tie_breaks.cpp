#include "engine/query/tie_breaks.hpp"

#include <algorithm>
#include <set>

#include "engine/query/entrants.hpp"
#include "engine/query/figures.hpp"
#include "engine/query/performance.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

using Meeting = Standing::Meeting;
constexpr std::int64_t points_of_a_draw = Points::win / 2;

/// The 3 of "3" and of "3.12".
std::optional<int> round_number_of(const Meeting& meeting) {
  std::string_view round = meeting.round;
  return parse_number<int>(take_until(round, '.'));
}

/// A bye that the player asked for, or a loss by forfeit.
bool is_voluntarily_unplayed(const Meeting& meeting) {
  if (meeting.was_played || !meeting.points) return false;
  return meeting.opponent ? *meeting.points == 0 : *meeting.points < Points::win;
}

/// The rounds in which a game has a result; a bye may be entered long before its round. A player
/// with no record in one of them had a bye for no point.
class Rounds {
 public:
  Rounds(const std::vector<Standing>& table, bool is_one_event) {
    bool are_numbered = is_one_event;
    std::set<int> numbers;
    for (const Standing& player : table) {
      count_ = std::max<std::int64_t>(count_, player.finished);
      std::set<int> own;
      for (const Meeting& meeting : player.meetings) {
        const auto number = round_number_of(meeting);
        if (!number || (!own.insert(*number).second && player.name != Entrants::nameless))
          are_numbered = false;
        if (number && meeting.points && meeting.opponent) numbers.insert(*number);
      }
    }
    if (!are_numbered) return;
    numbers_.assign(numbers.begin(), numbers.end());
    count_ = std::ssize(numbers_);
  }

  [[nodiscard]] std::int64_t count() const { return count_; }
  /// Of the rounds after `last`, those in which none of these meetings lies.
  [[nodiscard]] std::int64_t missed(std::span<const Meeting> meetings,
                                    std::optional<int> last) const {
    const auto is_counted = [&](const Meeting& meeting) {
      return std::ranges::binary_search(numbers_, round_number_of(meeting).value_or(0));
    };
    const auto first = last ? std::ranges::upper_bound(numbers_, *last) : numbers_.begin();
    return numbers_.end() - first - std::ranges::count_if(meetings, is_counted);
  }

 private:
  std::vector<int> numbers_;  ///< Empty if the records do not tell the rounds apart.
  std::int64_t count_ = 0;
};

bool looks_like_a_swiss(const std::vector<Standing>& table, const Rounds& rounds) {
  bool have_all_met = true;
  bool has_scoring_bye = false;
  for (const Standing& player : table) {
    std::set<std::size_t> opponents;
    for (const Meeting& meeting : player.meetings) {
      if (meeting.opponent) opponents.insert(*meeting.opponent);
      if (!meeting.opponent && meeting.points > 0) has_scoring_bye = true;
    }
    if (opponents.size() + 1 < table.size()) have_all_met = false;
  }
  return !have_all_met && (has_scoring_bye || std::ssize(table) > rounds.count() + 1);
}

/// What a player is worth to the opponents: byes after the last appearance count as draws (16.3).
std::int64_t adjusted_score(const Standing& player, const Rounds& rounds) {
  std::span<const Meeting> appearances = player.meetings;
  std::int64_t score = player.points;
  while (!appearances.empty() && is_voluntarily_unplayed(appearances.back())) {
    if (!appearances.back().opponent)
      score += points_of_a_draw - appearances.back().points.value_or(0);
    appearances = appearances.first(appearances.size() - 1);
  }
  return score + points_of_a_draw *
                     rounds.missed(
                         std::span(player.meetings).subspan(appearances.size()),
                         appearances.empty() ? std::nullopt : round_number_of(appearances.back()));
}

/// Adds up the scores of a player's opponents.
class OpponentSums {
 public:
  explicit OpponentSums(Standing& player) : player_(player) {}

  void add(std::int64_t score, int points, bool was_voluntary, std::int64_t times = 1) {
    if (times == 0) return;
    player_.buchholz += score * times;
    player_.sonneborn_berger += score * points * times;
    // A round that the player chose not to play is cut before any other (16.5).
    cut_ = std::min(cut_, std::pair(!was_voluntary, score));
    player_.buchholz_cut1 = player_.buchholz - cut_.second;
  }

 private:
  Standing& player_;
  std::pair<bool, std::int64_t> cut_{true, INT64_MAX};
};

/// A round that was not played counts as a game against a dummy with the player's own score, but
/// no more than the absent opponent's, or than a draw in every round (16.4).
void add_sums_of_a_swiss(Standing& player, std::span<const std::int64_t> scores,
                         const Rounds& rounds) {
  OpponentSums sums(player);
  const std::int64_t dummy = std::min(player.points, points_of_a_draw * rounds.count());
  for (const Meeting& meeting : player.meetings) {
    if (!meeting.points) continue;
    std::int64_t score = meeting.opponent ? scores[*meeting.opponent] : dummy;
    if (!meeting.was_played) score = std::min(score, player.points);
    sums.add(score, *meeting.points, is_voluntarily_unplayed(meeting));
  }
  sums.add(dummy, 0, true, rounds.missed(player.meetings, std::nullopt));
}

/// With fixed pairings a forfeit is a game like any other (15.2).
void add_sums_of_a_round_robin(Standing& player, std::span<const std::int64_t> scores) {
  OpponentSums sums(player);
  for (const Meeting& meeting : player.meetings) {
    if (meeting.points && meeting.opponent)
      sums.add(scores[*meeting.opponent], *meeting.points, false);
  }
}

std::optional<int> performance_over_the_board(const Standing& player) {
  double games = 0;
  double ratings = 0;
  std::int64_t points = 0;
  for (const Meeting& meeting : player.meetings) {
    if (!meeting.was_played || !meeting.points || meeting.opponent_rating == 0) continue;
    ++games;
    ratings += meeting.opponent_rating;
    points += *meeting.points;
  }
  return games == 0 ? std::nullopt
                    : std::optional(performance(ratings / games, in_wins(points) / games));
}

}  // namespace

std::optional<TieBreak> read_tie_break(std::string_view text) {
  const auto bare = [](std::string_view name) {
    std::string letters;
    for (const char c : name) {
      if (is_letter(c) || is_digit(c)) letters += to_lower(c);
    }
    return letters;
  };
  const auto* const found = std::ranges::find_if(tie_break_names, [&](const TieBreakName& one) {
    return bare(text) == bare(one.name) || bare(text) == bare(one.acronym);
  });
  if (found == tie_break_names.end()) return std::nullopt;
  return static_cast<TieBreak>(found - tie_break_names.begin());
}

bool add_tie_breaks(std::vector<Standing>& table, std::optional<bool> is_swiss, bool is_one_event) {
  const Rounds rounds(table, is_one_event);
  const bool as_swiss = is_swiss ? *is_swiss : looks_like_a_swiss(table, rounds);
  std::vector<std::int64_t> scores(table.size());
  std::ranges::transform(table, scores.begin(), [&](const Standing& player) -> std::int64_t {
    // The nameless row stands for any number of people, so its points show nobody's strength.
    if (player.name == Entrants::nameless) return 0;
    return as_swiss ? adjusted_score(player, rounds) : player.points;
  });
  for (Standing& player : table) {
    as_swiss ? add_sums_of_a_swiss(player, scores, rounds)
             : add_sums_of_a_round_robin(player, scores);
    player.wins =
        static_cast<int>(std::ranges::count(player.meetings, Points::win, &Meeting::points));
    player.performance = performance_over_the_board(player);
  }
  return as_swiss;
}

}  // namespace boardlog
