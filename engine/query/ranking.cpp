#include "engine/query/ranking.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "engine/core/supervisor.hpp"
#include "engine/query/entrants.hpp"

namespace boardlog {
namespace {

/// Places in the table, of players whom nothing has told apart yet.
using Level = std::span<std::size_t>;

/// Puts the greatest value first, and gives the runs of equal ones.
template <class ValueOf>
std::vector<Level> split_by(Level players, ValueOf value_of) {
  std::ranges::stable_sort(players, std::greater(), value_of);
  std::vector<Level> runs;
  while (!players.empty()) {
    std::size_t size = 1;
    while (size < players.size() && value_of(players[size]) == value_of(players[0])) ++size;
    runs.push_back(players.first(size));
    players = players.subspan(size);
  }
  return runs;
}

std::int64_t value_of(const Standing& player, TieBreak tie_break) {
  switch (tie_break) {
    case TieBreak::buchholz_cut1:
      return player.buchholz_cut1;
    case TieBreak::buchholz:
      return player.buchholz;
    case TieBreak::sonneborn_berger:
      return player.sonneborn_berger;
    case TieBreak::wins:
      return player.wins;
    case TieBreak::performance:
      return player.performance.value_or(0);
    case TieBreak::direct_encounter:
      break;
  }
  return -player.direct_encounter;
}

/// Article 6: the games among players who are level.
class DirectEncounter {
 public:
  DirectEncounter(const std::vector<Standing>& table, bool is_swiss)
      : table_(table), is_swiss_(is_swiss) {}

  /// Orders them as far as it can, and adds the groups that stay level.
  void separate(Level players, std::vector<Level>& groups) const {
    check_in();
    const std::set<std::size_t> members(players.begin(), players.end());
    std::map<std::size_t, Score> scores;
    for (const std::size_t player : players) scores[player] = score_among(player, members);
    std::vector<Level> runs = split_by(players, [&](std::size_t one) { return scores[one].won; });
    const auto has_games_missing = [&](std::size_t one) {
      return scores[one].at_best > scores[one].won;
    };
    if (std::ranges::any_of(players, has_games_missing)) runs = sure_leaders(players, scores);
    if (runs.size() == 1) return groups.push_back(players);
    for (const Level run : runs) separate(run, groups);
  }

 private:
  struct Score {
    std::int64_t won = 0;
    std::int64_t at_best = 0;  ///< With a win against each one that was not met.
  };

  /// Two who met several times count their mean.
  [[nodiscard]] Score score_among(std::size_t player, const std::set<std::size_t>& members) const {
    // Divisible by any usual number of games.
    constexpr std::int64_t scale = 27'720;
    std::map<std::size_t, std::pair<std::int64_t, std::int64_t>> points_and_games;
    for (const Standing::Meeting& meeting : table_[player].meetings) {
      if (!meeting.points || !meeting.opponent || !members.contains(*meeting.opponent) ||
          (is_swiss_ && !meeting.was_played))
        continue;
      auto& [points, games] = points_and_games[*meeting.opponent];
      points += *meeting.points;
      ++games;
    }
    std::int64_t won = 0;
    for (const auto& [opponent, sums] : points_and_games) won += scale * sums.first / sums.second;
    return {won,
            won + scale * Points::win * (std::ssize(members) - 1 - std::ssize(points_and_games))};
  }

  /// Those whom no result of the missing games could catch, each alone; and then all others.
  static std::vector<Level> sure_leaders(Level players,
                                         const std::map<std::size_t, Score>& scores) {
    std::vector<Level> runs;
    const auto could_catch = [&](std::size_t other) {
      return scores.at(other).at_best >= scores.at(players[0]).won;
    };
    while (players.size() > 1 && std::ranges::none_of(players.subspan(1), could_catch)) {
      runs.push_back(players.first(1));
      players = players.subspan(1);
    }
    runs.push_back(players);
    return runs;
  }

  const std::vector<Standing>& table_;
  bool is_swiss_;
};

void note_direct_encounter(std::vector<Standing>& table, Level players, bool is_swiss) {
  std::vector<Level> groups;
  DirectEncounter(table, is_swiss).separate(players, groups);
  int place = 1;
  for (const Level group : groups) {
    for (const std::size_t player : group)
      table[player].direct_encounter = groups.size() > 1 ? place : 0;
    place += static_cast<int>(group.size());
  }
}

}  // namespace

std::vector<Standing> in_order(std::vector<Standing> table, std::span<const TieBreak> tie_breaks,
                               bool is_swiss) {
  std::vector<std::size_t> order(table.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<Level> levels = split_by(order, [&](std::size_t one) {
    return std::pair(table[one].name != Entrants::nameless, table[one].points);
  });
  for (const TieBreak tie_break : tie_breaks) {
    for (const Level level : std::exchange(levels, {})) {
      if (tie_break == TieBreak::direct_encounter && level.size() > 1)
        note_direct_encounter(table, level, is_swiss);
      std::ranges::copy(
          split_by(level, [&](std::size_t one) { return value_of(table[one], tie_break); }),
          std::back_inserter(levels));
    }
  }
  for (const Level level : levels) {
    std::ranges::sort(level, {}, [&](std::size_t one) {
      return std::pair(std::string_view(table[one].name), -table[one].rating);
    });
  }
  std::vector<std::size_t> ranks(table.size());
  for (std::size_t rank = 0; rank < order.size(); ++rank) ranks[order[rank]] = rank;
  std::vector<Standing> ranked;
  ranked.reserve(order.size());
  for (const std::size_t place : order) {
    for (Standing::Meeting& meeting : ranked.emplace_back(std::move(table[place])).meetings) {
      if (meeting.opponent) meeting.opponent = ranks[*meeting.opponent];
    }
  }
  return ranked;
}

}  // namespace boardlog
