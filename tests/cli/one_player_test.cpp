#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

class OnePlayer : public ShellTest {
 protected:
  void SetUp() override {
    scratch.write("g.pgn", R"([White "Orlin, Petra"] [Black "Keel, Ann"] [WhiteElo "2000"]
[BlackElo "2100"] [TimeControl "180+2"] [Date "2024.03.09"] 1. e4 1-0
[White "Keel,A"] [Black "Orlin,P"] [WhiteElo "2200"] [BlackElo "2010"] [TimeControl "900+10"]
[Date "2024.??.??"] 1. e4 c5 1/2-1/2
[White "Vask, Ivo"] [Black "Orlin,P"] [WhiteElo "1500"] [Result "-/+"] 1. d4 *
[White "Vask, Ivo"] [Black "Orlin,P"] [TimeControl "-"] 1. c4 1-0
[White "Orlin,P"] [Black "Vask, Ivo"] 1. a4 *
[GameType "21"] [White "Dam"] [Black "Hook"] 1. 11-15 1-0)");
    out("boardlog import g.pgn");
  }

  std::string keys(const std::string& question) {
    return out("boardlog stats --format csv --by " + question + " | tail -n +2 | cut -d, -f1,2");
  }
};

TEST_F(OnePlayer, FiltersTakeThePlayersSide) {
  EXPECT_EQ(ids("--name orlin --outcome won"), "13");
  EXPECT_EQ(ids("--name orlin --outcome lost"), "4");
  EXPECT_EQ(ids("--name orlin --outcome drawn --colour black"), "2");
  EXPECT_EQ(ids("--name orlin --opponent-elo 2050.."), "12");
  EXPECT_EQ(ids("--white-elo ..2000"), "13");
  EXPECT_EQ(ids("--black-elo ..2050"), "2");
  EXPECT_EQ(ids("--speed rapid"), "2");
  EXPECT_EQ(ids("--name '=Keel,A|=Keel, Ann'"), "12");
  EXPECT_EQ(ids("--name hook --outcome won"), "6") << "in checkers Black's points come first";
  for (const std::string flag : {"--outcome won", "--colour white", "--opponent-elo 5..",
                                 "--group colour=white", "--speed quick"})
    EXPECT_EQ(run("boardlog list " + flag).status, 2) << flag;
}

TEST_F(OnePlayer, APerformanceLeavesOutForfeitsAndUnratedOpponents) {
  // 75% against a mean of 2150 is 193 more, by FIDE's table.
  EXPECT_THAT(out("boardlog stats --by game --name orlin --format json"),
              HasSubstr(R"("won":2,"drawn":1,"lost":1,"own_elo":2005,"opponent_elo":1933,)"
                        R"("performance":2343})"));
  EXPECT_THAT(out("boardlog stats --by game --format json"), Not(HasSubstr("won")));
}

TEST_F(OnePlayer, ExploreGivesThePlayersFiguresWithAndWithoutTheIndex) {
  const std::string question = "boardlog explore --game chess --name orlin --limit 1 --format csv";
  const std::string plain = out(question);
  EXPECT_THAT(plain, HasSubstr("\ne4,2,1,1,0,0,0.75,2078,orlin,1,1,0,2005,2150,2343,"));
  EXPECT_EQ(out("boardlog index >/dev/null; " + question), plain);
}

TEST_F(OnePlayer, GamesAreGroupedByColourMonthAndSpeed) {
  EXPECT_EQ(keys("colour --name orlin"), "black,3\nwhite,2\n");
  EXPECT_EQ(keys("month --name keel"), "2024-03,1\n?,1\n");
  EXPECT_EQ(keys("speed"), "?,3\nblitz,1\ncorrespondence,1\nrapid,1\n");
  EXPECT_EQ(keys("opponent_elo --name keel"), "2000,2\n");
  EXPECT_EQ(run("boardlog stats --by colour").status, 2);
}

TEST_F(OnePlayer, APlayerIsOneRowWithTheirOwnScore) {
  EXPECT_EQ(out("boardlog stats --by player --top 2"),
            "player           Games    Won  Drawn   Lost  Score  Own Elo  Opponents  Performance\n"
            "Orlin, Petra         5      2      1      1    63%     2005       1933         2343\n"
            "Vask, Ivo            3      1      0      1    50%     1500\n");
  EXPECT_THAT(out("boardlog stats --by opponent --name orlin --format json"),
              HasSubstr(R"("spellings":["Keel, Ann","Keel,A"])"));
}

TEST_F(OnePlayer, TwoWhoPlayedEachOtherAreTwoRows) {
  out(R"(echo '[White "Roe,J"] [Black "Roe, Jane"] 1. h4 1-0' | boardlog import -)");
  EXPECT_EQ(out("boardlog stats --by player --name roe --format json | wc -l"), "2\n");
}

}  // namespace
}  // namespace boardlog::testing
