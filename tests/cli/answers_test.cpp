// Answers about players and results, as a user reads them.

#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

using ::testing::AllOf;

class Answers : public ShellTest {
 protected:
  void take_in(std::string_view games) {
    scratch.write("games", games);
    out("boardlog import games");
  }
};

TEST_F(Answers, ANameListsTheSpellingsThatItTakesIn) {
  take_in(R"([White "Orlin, Petra"] [Black "Keel"] 1. e4 1-0
[White "Vask"] [Black "Orlin,P"] 1. d4 1-0
[White "Orlin,P"] [Black "Vask"] 1. c4 1-0
[White "Vask, Petra O"] [Black "Keel"] 1. a4 1-0)");
  const Ran ran = run("boardlog list --name 'Petra Orlin' --columns id --format csv");
  EXPECT_EQ(ran.out, "id\n1\n2\n3\n");
  EXPECT_THAT(ran.err, HasSubstr(R"("Petra Orlin" takes in "Orlin,P" (2), "Orlin, Petra" (1))"));
  EXPECT_EQ(run("boardlog list --name '=Orlin,P'").err, "");
  EXPECT_EQ(run("boardlog list --black 'Orlin, Petra'").err, "");
  EXPECT_THAT(out("boardlog stats --by game --name orlin"),
              AllOf(HasSubstr("orlin's score"), HasSubstr("67%")));
}

TEST_F(Answers, ForfeitsAndArbitersResultsScoreWithAndWithoutTheIndex) {
  take_in("[Result \"+/-\"] 1. e4 *\n[Result \"0-0\"] 1. e4 *\n[Result \"1/2-0\"] 1. e4 *\n");
  out("for n in $(seq 29); do boardlog import --keep-duplicates games; done");
  const std::string plain = out("boardlog explore --game chess --format json");
  EXPECT_THAT(plain,
              HasSubstr(R"("results":{"1-0":30,"1/2-1/2":0,"0-1":0,"*":0,"0-0":30,"1/2-0":30},)"
                        R"("score":0.5,"score_of":"White")"));
  EXPECT_EQ(out("boardlog index >/dev/null; boardlog explore --game chess --format json"), plain);
}

TEST_F(Answers, AScoreSaysWhoseItIsAndCountsAsTheGameDoes) {
  take_in(R"([GameType "21"] [White "Keel"] [Black "Vask"] 1. 11-15 1-0
[GameType "20"] [White "Keel"] [Black "Vask"] 1. 32-28 2-0)");
  EXPECT_THAT(out("boardlog explore --game checkers"),
              AllOf(HasSubstr("Black   Draw  White"), HasSubstr("White's score")));
  EXPECT_THAT(out("boardlog crosstable --game international"),
              ::testing::ContainsRegex("Keel +1 +2 +0 +× +2"));
  EXPECT_THAT(out("boardlog crosstable --game international --format json"),
              HasSubstr(R"("points":1.0,"score":1.0)"));
}

TEST_F(Answers, EveryViewTakesADateAndARatingFromTheSameTags) {
  take_in(R"([Date "????.??.??"] [UTCDate "2021.03.04"] [WhiteRating "1850"] 1. e4 *)");
  for (const char* command : {"list", "list --format csv", "list --columns date", "show 1"})
    EXPECT_THAT(out(std::string("boardlog ") + command), HasSubstr("2021.03.04")) << command;
  EXPECT_THAT(out("boardlog export --format html"), HasSubstr(R"("ratings":[1850,null])"));
}

TEST_F(Answers, TheLogHasVariationsAsStructureAndClocksAsNumbers) {
  take_in("1. e4 {[%eval -0.31,20] [%clk 1:02:03]} ({Or} 1. d4 {[%eval #-3]} (1. c4)) *");
  EXPECT_THAT(out("boardlog log 1 --format json"),
              AllOf(HasSubstr(R"("clock":3723,"eval":-31,"depth":20,"variations":["({Or} 1. d4 )"),
                    HasSubstr(R"("lines":[{"line":1,"moves":[{"move":1,"played":"d4",)"),
                    HasSubstr(R"("mate":-3,"lines":[{"line":2,"moves":[{"move":1,"played":"c4")"),
                    HasSubstr(play(kind_named("chess").start(), {"c4"}).fen())));
}

}  // namespace
}  // namespace boardlog::testing
