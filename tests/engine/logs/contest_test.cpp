#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

TEST(ContestLog, EveryUsualFormGivesTheCleanGame) {
  const Record clean = read_one("2\ne2 e4\ne7 e5\n");
  EXPECT_EQ(clean.kind().name(), "messenger");
  for (const auto* text :
       {"2\r\ne2 e4\r\ne7 e5\r\n", "2\re2 e4\re7 e5",
        "\xEF\xBB\xBF"
        "2\ne2 e4\ne7 e5\n\x1a",
        "\n\n 2 \n\n\te2\t e4 \n\ne7  e5\n\n", "Club night\n==========\n2\ne2 e4\ne7 e5\nThe end\n",
        "# one\n2 # two\ne2 e4 # three\n#four\ne7 e5\n", "2\nE2-E4\ne7e5\n",
        "2\nOpening moves\ne2–e4\ne7\u00a0e5\u00a0\n", "Game 1\ne2 e4\n\ne7 e5"}) {
    EXPECT_EQ(read_one(text), clean) << text;
  }
  EXPECT_EQ(read_one("w 2\n21 - 17\n13X22\n"), read_one("W 2\n21-17\n13x22\n"));
  EXPECT_EQ(read_one("A bfbb\nb\tFfBb"), read_one("2\nA BFBB\nb FFBB\n"));
}

TEST(ContestLog, LogsOfDifferentGamesAndFormatsMayShareAFile) {
  const Read read = read_all(
      "1\ne2 e4\nB 1\n11-15\nRound two\n1\nA BFBB\n0\n[Event \"x\"]\n1. e4 *\n1\nd2 "
      "d4\n{\"game\":\"yut\",\"moves\":[]}\n");
  std::vector<std::string_view> names;
  names.reserve(read.games.size());
  for (const Record& game : read.games) names.push_back(game.kind().name());
  EXPECT_THAT(
      names, ElementsAre("messenger", "checkers", "yut", "messenger", "chess", "messenger", "yut"));
  EXPECT_THAT(read.refusals, IsEmpty());
}

TEST(ContestLog, TitlesAfterEmptyLinesPartLogsThatHaveNoCount) {
  EXPECT_THAT(read_all("First game\nA BFBB\n\nSecond game\nA BFBB\n").games, SizeIs(2));
}

TEST(ContestLog, ThereIsNoLimitOfAHundredMoves) {
  EXPECT_THAT(read_one("400\n" + repeated("g1 f3\ng8 f6\nf3 g1\nf6 g8\n", 100)).moves, SizeIs(400));
}

TEST(ContestLog, ACountThatDisagreesIsRefusedWithBothNumbers) {
  const Read read = read_all("3\ne2 e4\ne7 e5\n1\nA BFBB\n1\nA BFBB\nB BFBB\n7\n");
  EXPECT_THAT(read.games, SizeIs(1));
  EXPECT_THAT(read.refusals,
              ElementsAre(HasSubstr("f:1: game 1: the count says 3, but 2 moves"),
                          HasSubstr("says 1, but 2 moves"), HasSubstr("says 7, but 0 moves")));
}

TEST(ContestLog, AMangledMoveIsNeverTakenForATitle) {
  for (const auto* text : {"A BFB\nB BFBB\n", "A BFBB\nB BFEB\n", "A BFBB\nsmudged\nB BFBB\n",
                           "2\nA BFBB\nsmudged\n", "e2 e4\ne7 e5 check\n"}) {
    const Read read = read_all(text);
    EXPECT_THAT(read.games, IsEmpty()) << text;
    EXPECT_THAT(read.refusals, ElementsAre(HasSubstr("this is not a move"))) << text;
  }
}

TEST(ContestLog, ARefusalGivesFileLineMoveAndRuleAndSparesTheOthers) {
  const Read read = read_all("1\r\ne2 e4\r\n\r\n2\r\ne2 e4\r\n# note\r\ne4 e5\r\n1\r\nd2 d4\r\n");
  EXPECT_THAT(read.games, SizeIs(2));
  EXPECT_THAT(
      read.refusals,
      ElementsAre(
          "f:7: game 2, move 2 \"e4 e5\": it is Black's turn, and the pawn on e4 is not theirs"));
}

TEST(ContestLog, ANamedGameSettlesDoubt) {
  EXPECT_EQ(read_all("e2e4\ne7e5\n", {.game = kind_named("chess")}).games.at(0).kind().name(),
            "chess");
  EXPECT_EQ(read_all("0\n", {.game = kind_named("yut")}).games.at(0).kind().name(), "yut");
}

TEST(ContestLog, DatesAndShortWordsAreTitlesToo) {
  EXPECT_THAT(read_all("2024-05-01\n1\ne2 e4\n2024-05-02\n1\nd2 d4\n\nAl vs Bo\nc2 c4\n").games,
              SizeIs(3));
}

TEST(ContestLog, AShortLogDoesNotSwallowTheNextAndAWordyLastMoveIsNotDropped) {
  const Read read = read_all("3\ne2 e4\nd7 d5\n\nGame 2\nd2 d4\n");
  EXPECT_THAT(read.refusals, ElementsAre(HasSubstr("says 3, but 2")));
  EXPECT_THAT(read.games, SizeIs(1));
  EXPECT_THAT(read_all("e2 e4\nd7 d5\ne4 takes d5\n").refusals, ElementsAre(HasSubstr("move 3")));
}

TEST(ContestLog, LogsSurviveWhateverStandsBetweenThem) {
  for (const std::string& between : std::vector<std::string>{
           "1. e2 e4", "{", "[Event \"Club\"]\n1. x", std::string(17 << 20, 'x')}) {
    const Read read = read_all("1\ne2 e4\n\n" + between + "\n\n1\nA BFBB\n");
    EXPECT_THAT(read.games, SizeIs(2)) << between.substr(0, 20);
    EXPECT_THAT(read.refusals, SizeIs(1)) << between.substr(0, 20);
  }
}

}  // namespace
}  // namespace boardlog::testing
