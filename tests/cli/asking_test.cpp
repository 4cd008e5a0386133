#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

class Asking : public ShellTest {
 protected:
  void SetUp() override {
    const auto game = [](std::string_view white, std::string_view black, std::string_view more,
                         std::string_view moves) {
      return std::string(R"([Event "Cup"] [White ")")
                 .append(white)
                 .append("\"] [Black \"")
                 .append(black)
                 .append("\"] ")
                 .append(more)
                 .append(moves) +
             "\n\n";
    };
    scratch.write("g.pgn",
                  game("Tal, M", "Kramnik,V",
                       R"([WhiteElo "2600"] [BlackElo "2700"] [Date "1991.??.??"] [Round "1"])",
                       "1. e4 c5 2. Nf3 0-1") +
                      game("Kramnik,V", "=Mittal <b>", R"([Date "1992.03.04"] [Round "10"])",
                           "1. Nf3 c5 2. e4 d6 1/2-1/2") +
                      game("=Mittal <b>", "Tal, M", R"([ECO "D00"] [Round "2"])", "1. d4 d5 0-1"));
    scratch.write(
        "book.tsv",
        "eco\tname\tpgn\nB20\tSicilian\t1. e4 c5\nB27\tSicilian: Knight\t1. e4 c5 2. Nf3\n");
    out("boardlog import g.pgn");
  }
};

TEST_F(Asking, FiltersSortAndPage) {
  EXPECT_EQ(ids("--name tal"), "13");
  EXPECT_EQ(ids("--name tal --name 'Vladimir Kramnik'"), "1");
  EXPECT_EQ(ids("--line '1.e4 c5 2.Nf3' --sort date --reverse"), "21");
  EXPECT_EQ(ids("--sort Round --offset 1 --limit 1"), "3");
  EXPECT_EQ(ids("--sort elo --reverse"), "123");
  EXPECT_EQ(ids("--eco B2 --openings book.tsv --elo 2600.."), "1");
  EXPECT_EQ(out("boardlog final 3 1 --sort given --format fen | cut -f1"), "3\n1\n");
  EXPECT_EQ(
      out("boardlog remove 2; boardlog list --removed --columns id,black,Round --format json"),
      "{\"id\":2,\"black\":\"=Mittal <b>\",\"Round\":\"10\"}\n");
  for (const std::string flag :
       {"--elo 9..1", "--elo high", "--moves ..", "--either-side", "--white ,"})
    EXPECT_EQ(run("boardlog list " + flag).status, 2) << flag;
}

TEST_F(Asking, TwoSquaresAreOneMoveOrTwo) {
  EXPECT_EQ(ids("--line 'e4 c5'"), "1");
  EXPECT_EQ(ids("--line 'd2 d4'"), "3");
  EXPECT_EQ(out("boardlog annotate 1 --move 1 --variation 'd4 d5'"), "2\n");
  EXPECT_THAT(run("boardlog explore 'e2 e5'").err, HasSubstr("move 1 \"e2 e5\""));
  EXPECT_THAT(run("boardlog explore 'e4 c4'").err, HasSubstr("move 2 \"c4\""));
}

TEST_F(Asking, ATableOfOpeningsNeedsSoundRows) {
  const std::string list = " > b.tsv; boardlog list --eco B --openings b.tsv";
  EXPECT_THAT(run("head -1 book.tsv" + list).err, HasSubstr("no rows"));
  EXPECT_THAT(run("(cat book.tsv; echo A00)" + list).err, HasSubstr("b.tsv:4: the row has no"));
}

TEST_F(Asking, TheScoreIsTheNamedPlayers) {
  EXPECT_EQ(out("boardlog stats --by opponent --name kramnik --format csv"),
            "key,games,1-0,1/2-1/2,0-1,*,score,elo,score_of,won,drawn,lost,own_elo,opponent_elo,"
            "performance\n'=Mittal <b>,1,0,1,0,0,0.5,,kramnik,0,1,0,,,\n"
            "\"Tal, M\",1,0,0,1,0,1,2650,kramnik,1,0,0,2700,2600,3400\n");
  EXPECT_THAT(
      out("boardlog stats --by opening --openings book.tsv --format json"),
      ::testing::StartsWith(
          R"({"key":"Sicilian: Knight","games":2,"results":{"1-0":0,"1/2-1/2":1,"0-1":1,"*":0},"score":0.25,"score_of":"White","elo":2650,"points":0.5,"rated":1,"elo_sum":5300})"));
  EXPECT_THAT(out("echo '[Black \"b\"] 1. 11-15 1-0' | boardlog import - >/dev/null; boardlog "
                  "stats --by year --game checkers --format json"),
              HasSubstr("\"score\":0.0"));
}

TEST_F(Asking, ACrosstableRanksThePlayersAndKeepsNamesAsText) {
  EXPECT_EQ(out("boardlog crosstable --format csv"),
            "rank,name,elo,games,points,sb,1,2,3\n1,\"Kramnik,V\",2700,2,1.5,1.25,×,1,½\n2,\"Tal, "
            "M\",2600,2,1,0.5,0,×,1\n3,'=Mittal <b>,,2,0.5,0.75,½,0,×\n");
  EXPECT_THAT(out("boardlog crosstable --format html"),
              ::testing::AllOf(HasSubstr("Mittal &#60;b&#62;"), Not(HasSubstr("<b>"))));
}

TEST_F(Asking, PlayersWithNoNameWinNoCrosstable) {
  scratch.write("open.pgn", R"([Event "Open"] [Black "Ash"] 1. e4 1-0
[Event "Open"] [White "?"] [Black "Elm"] 1. d4 1-0
[Event "Open"] [White "Elm"] 1. c4 1-0)");
  EXPECT_EQ(out("boardlog import open.pgn >/dev/null; "
                "boardlog crosstable --tag Event=Open --format csv | cut -d, -f2,5,6"),
            "name,points,sb\nElm,1,0\nAsh,0,0\n?,2,1\n");
}

TEST_F(Asking, StatisticsCountKindsAndNameATagThatNoGameHas) {
  EXPECT_EQ(
      out("boardlog new yut >/dev/null; boardlog stats --by game --format csv | cut -d, -f1,2"),
      "key,games\nchess,3\nyut,1\n");
  EXPECT_THAT(run("boardlog stats --by Evnet").err, HasSubstr("Did you mean \"Event\"?"));
}

TEST_F(Asking, NoMovesMayFollowAResult) {
  EXPECT_THAT(run("boardlog explore 'e4 c5 1-0 Nf3'").err, HasSubstr("follow the result 1-0"));
  EXPECT_EQ(out("boardlog explore '1. e4 c5 1-0'"), out("boardlog explore e4 c5"));
}

TEST_F(Asking, ATreeCountsTranspositionsAndReadsBackAsAGame) {
  EXPECT_THAT(
      out("boardlog explore '1.e4 c5' --depth 2 --openings book.tsv --format json | tail -1"),
      HasSubstr(
          R"("last":"1992.03.04","eco":"B27","opening":"Sicilian: Knight","depth":2,"line":["Nf3","d6"])"));
  EXPECT_EQ(
      out("boardlog explore --game chess --depth 3 --format pgn | boardlog --db t.db import - "
          "2>&1; boardlog --db t.db log 1 --format json | head -1 | grep -o '\"line\":' | wc -l"),
      "Imported 1 game; 0 duplicates; 0 refused.\n2\n");
}

TEST_F(Asking, AnEmptyAnswerSaysWhy) {
  const auto hint = [&](const std::string& command) { return run("boardlog " + command).err; };
  EXPECT_THAT(hint("list --since 1990 --black kramink"),
              HasSubstr("No game matches --black \"kramink\". Did you mean \"Kramnik,V\"?"));
  EXPECT_THAT(hint("list --eco Z9 --openings book.tsv"), HasSubstr("--eco \"Z9\"."));
  EXPECT_THAT(hint("rename Tal X"), HasSubstr(R"(exactly "Tal". Did you mean "Tal, M"?)"));
  out("boardlog new chess960 --tag White=Birch --fen '2rkr3/8/8/8/8/8/8/RK6 w Q -'");
  EXPECT_THAT(hint("list --white tal --black birch"), HasSubstr("only the other colour"));
  EXPECT_THAT(hint("explore --game chess960"), HasSubstr("--fen"));
  EXPECT_THAT(hint("list --tag Evnet=Cup"), HasSubstr("Did you mean \"Event\"?"));
  EXPECT_THAT(hint("stats --by eco --white tal --result 1/2-1/2"), HasSubstr("each matches some"));
  EXPECT_THAT(hint("search --fen 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b - -'"),
              HasSubstr("castling rights"));
  EXPECT_THAT(hint("explore --fen 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -'"),
              HasSubstr("side to move"));
  EXPECT_THAT(hint("search --pattern 'P@d4 P@z9'"),
              ::testing::EndsWith("  P@d4 P@z9\n         ^\n"));
  EXPECT_THAT(run("BOARDLOG_OPENINGS= boardlog list --eco D").err, HasSubstr("pgn-extract"));
}

TEST_F(Asking, ShowNamesTheOpeningAndFlips) {
  EXPECT_THAT(out("boardlog show 2 --flip --openings book.tsv"),
              ::testing::AllOf(HasSubstr("B27 Sicilian: Knight"),
                               HasSubstr(" 1  R  .  B  K  Q  B  N  R"), HasSubstr("h  g  f")));
  // The second time, the book comes from the cache, unless it has changed or that is damaged.
  const std::string show = "boardlog show 2 --openings book.tsv --format json";
  EXPECT_THAT(out(show), HasSubstr("Sicilian: Knight"));
  EXPECT_THAT(out("sed -i s/Knight/Modern/ book.tsv; " + show), HasSubstr("Sicilian: Modern"));
  EXPECT_THAT(out("truncate -s 100 .cache/boardlog/openings; " + show),
              HasSubstr("Sicilian: Modern"));
}

}  // namespace
}  // namespace boardlog::testing
