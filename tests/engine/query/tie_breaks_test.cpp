#include <sstream>

#include <fmt/core.h>

#include "engine/query/performance.hpp"
#include "engine/query/standings.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

/// Each game is four words: the round, White, Black and the result.
Standings::Ranked event_of(const std::string& games, const RankingRules& rules = {}) {
  Standings standings;
  std::istringstream words(games);
  std::int64_t id = 0;
  for (std::array<std::string, 4> game; words >> game[0] >> game[1] >> game[2] >> game[3];) {
    const Record record =
        read_one(fmt::format(R"([Round "{}"] [White "{}"] [Black "{}"] [Result "{}"] *)", game[0],
                             game[1], game[2], game[3]));
    standings.add(++id, Header::of(record));
  }
  return standings.ranked(rules);
}

using Sums = std::pair<std::int64_t, std::int64_t>;

/// Buchholz, and the same with one cut, in thousandths.
Sums sums_of(const Standings::Ranked& event, std::string_view name) {
  const auto player = std::ranges::find(event.players, name, &Standing::name);
  return {player->buchholz, player->buchholz_cut1};
}

std::string order_of(const Standings::Ranked& event) {
  std::string names;
  for (const Standing& player : event.players) names += player.name;
  return names;
}

// A has 3, B 1, C 2, D 1, E 1.5 and F 0.5. D loses round 2 by forfeit, and F leaves after round 2.
const std::string small_swiss = R"(
1 A B 1-0      1 C D 1-0   1 E F 1/2-1/2
2 A D +/-      2 C E 1-0   2 B F 1-0
3 A C 1-0      3 D B 1-0   3 E BYE 1-0)";

TEST(TieBreaks, RoundsAfterAWithdrawalCountAsDrawsForTheOpponents) {
  const auto event = event_of(small_swiss);
  EXPECT_TRUE(event.is_swiss);
  // A with 3, F with 0.5 and a draw, D with 1.
  EXPECT_EQ(sums_of(event, "B"), Sums(5000, 4000));
}

TEST(TieBreaks, AForfeitWinIsWorthNoMoreThanTheAbsentOpponent) {
  EXPECT_EQ(sums_of(event_of(small_swiss), "A"), Sums(4000, 3000));
}

TEST(TieBreaks, AByeIsAGameAgainstOnesOwnScore) {
  EXPECT_EQ(sums_of(event_of(small_swiss), "E"), Sums(4500, 3500));
}

TEST(TieBreaks, ARoundThatThePlayerMissedIsCutFirst) {
  // E with 1.5, B with 1, and a dummy with F's own 0.5.
  EXPECT_EQ(sums_of(event_of(small_swiss), "F"), Sums(3000, 2500));
  const auto event = event_of("1 A B 1-0  1 C D 1-0  2 A C 1-0  2 E D 1-0  3 C A 0-1  3 E B 1-0",
                              {.is_swiss = true});
  // E has 2, and met D with 0 and a draw, and B with 0. The dummy's 1.5 goes, and not B's 0.
  EXPECT_EQ(sums_of(event, "E"), Sums(2000, 500));
}

TEST(TieBreaks, AByeForALaterRoundChangesNobodyElses) {
  EXPECT_EQ(sums_of(event_of(small_swiss + " 5 C BYE 1/2-1/2"), "B"), Sums(5000, 4000));
}

TEST(TieBreaks, InARoundRobinAForfeitIsAGameLikeAnyOther) {
  const auto event = event_of("1 A B +/-  2 B C 1-0  3 C A 1-0");
  EXPECT_FALSE(event.is_swiss);
  EXPECT_EQ(sums_of(event, "A"), Sums(2000, 1000));
}

TEST(TieBreaks, TheyRankInTheOrderGiven) {
  using enum TieBreak;
  EXPECT_EQ(order_of(event_of(small_swiss, {.tie_breaks = {buchholz}})), "ACEBDF");
  EXPECT_EQ(order_of(event_of(small_swiss, {.tie_breaks = {direct_encounter, buchholz}})),
            "ACEDBF");
}

TEST(TieBreaks, PerformanceIsFromFidesTable) {
  EXPECT_EQ(performance(2000, 0.5), 2000);
  EXPECT_EQ(performance(2000, 0.75), 2193);
  EXPECT_EQ(performance(2000.5, 0.125), 1679);
  EXPECT_EQ(performance(2000, 1), 2800);
}

}  // namespace
}  // namespace boardlog::testing
