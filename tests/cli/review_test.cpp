#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

class Reviewing : public ShellTest {
 protected:
  Reviewing() {
    scratch.write("games.pgn", R"(
[White "Ann"] [Black "Ben"] [Date "2024.03.02"] [TimeControl "60+2"]
1. f3 {[%eval 0.15] [%clk 0:01:00]} e5 {[%eval 0.15] [%clk 0:00:30]}
2. g4?? {[%eval #-1] [%clk 0:00:09]} (2. e4) Qh4# {[%clk 0:00:29]} 0-1

[White "Ben"] [Black "Ann"] [Date "2024.01.09"]
1. e4 {[%eval 0.15]} f6 {[%eval 0.15]} 2. Qh5+ {[%eval -3.0] [%emt 0:00:07]} *

[White "Ann"] [Black "Cy"] [Date "2024.03.09"] 1. e4 e5 2. a3 *
)");
    scratch.write("book.tsv", "eco\tname\tpgn\nC20\tOpen game\t1. e4 e5\n");
    out("boardlog import games.pgn");
  }

  std::string ids(const std::string& filter) {
    return out("boardlog list --format csv " + filter + " | tail -n +2 | cut -d, -f1 | xargs");
  }
};

TEST_F(Reviewing, AGameWithNoEvaluationsIsNamedAsSuch) {
  const Ran ran = run("boardlog review 3 --openings book.tsv");
  EXPECT_THAT(ran.out, ::testing::ContainsRegex("White +Ann +no evaluations +2. a3\n"));
  EXPECT_THAT(ran.err, HasSubstr("for 1 of 1 game"));
  EXPECT_EQ(out("boardlog review 3 --openings book.tsv --format json | head -1"),
            R"({"id":3,"side":"white","player":"Ann","accuracy":null,"mean_loss":null,)"
            R"("inaccuracies":null,"mistakes":null,"blunders":null,"moves":0,"left_book":3,)"
            R"("left_book_by":"white"})"
            "\n");
}

TEST_F(Reviewing, FiguresFromAFewMovesSaySo) {
  EXPECT_THAT(
      out("boardlog import - <<< '1. e4 {[%eval 0.2]} e5 2. d4 d5 3. c4 c5 *'; boardlog review 4"),
      HasSubstr("(only 1 move judged)"));
}

TEST_F(Reviewing, ADryRunNamesTheGamesToAnalyse) {
  EXPECT_EQ(out("boardlog analyse --dry-run --format json"),
            "{\"id\":3,\"version\":1,\"done\":0,\"total\":1}\n");
}

TEST_F(Reviewing, SumsHoldOnlyTheNamedPlayersMoves) {
  EXPECT_EQ(out("boardlog review --name Ann --by month --format csv | cut -d, -f1-4,9"),
            "key,games,evaluated,moves,blunders\n2024-01,1,1,1,0\n2024-03,2,1,2,1\n");
  EXPECT_EQ(out("boardlog review --name Ann --by clock --format csv | cut -d, -f1,4,9"),
            "key,moves,blunders\n0-10s,1,1\n1-3m,1,0\n?,1,0\n");
  EXPECT_EQ(out("boardlog review --by player --format csv | cut -d, -f1,2,9"),
            "key,games,blunders\nAnn,3,1\nBen,2,1\nCy,1,\n");
}

TEST_F(Reviewing, AFaultIsTheNamedPlayersOwn) {
  EXPECT_EQ(ids("--evaluated"), "1 2\n");
  EXPECT_EQ(ids("--fault blunder"), "1 2\n");
  EXPECT_EQ(ids("--fault blunder --name Ben"), "2\n");
  EXPECT_EQ(ids("--fault blunder --stage 0-10s"), "1\n");
  EXPECT_EQ(ids("--fault blunder --stage 1-3m"), "\n");
}

TEST_F(Reviewing, PuzzlesReadBackAndAMissingAnswerIsCounted) {
  EXPECT_EQ(out("boardlog puzzles --name Ann -o p.pgn; boardlog convert p.pgn --table moves "
                "--format csv --columns played"),
            "played\ne4\n");
  const Ran ran = run("boardlog puzzles --name Ben -o p.pgn; grep -c FEN p.pgn");
  EXPECT_THAT(ran.err, HasSubstr("1 of the 1 fault had no better line"));
  EXPECT_EQ(ran.out, "1\n");
}

TEST_F(Reviewing, TheTableOfMovesHasTheSideGlyphTimeAndLoss) {
  EXPECT_EQ(out("boardlog export 1 2 --table moves --format csv --columns "
                "side,glyph,time_spent,loss | tail -n +2"),
            "white,,,0\nblack,,,0\nwhite,??,53,1015\nblack,,1,\n"
            "white,,,0\nblack,,,0\nwhite,,7,315\n");
}

TEST_F(Reviewing, TimeSpentAllowsForANewPeriod) {
  scratch.write("long.pgn",
                "[TimeControl \"2/600+10:300+5\"] 1. e4 {[%clk 0:10:00]} e5 2. d4 {[%clk 0:14:40]} "
                "d5 3. c4 {[%clk 0:14:00]} *");
  EXPECT_EQ(out("boardlog convert long.pgn --table moves --format csv --columns move,time_spent"),
            "move,time_spent\n1,\n2,\n3,30\n4,\n5,45\n");
}

TEST_F(Reviewing, AnalysisTakesAFilterAndGoesOnWhereItStopped) {
  if (!has_program("stockfish")) GTEST_SKIP() << "stockfish is not installed";
  const std::string analyse = "boardlog analyse --depth 2 --format json ";
  out("boardlog new yut");
  const Ran first = run(analyse + "| cut -d, -f1,2");
  EXPECT_EQ(first.out, "{\"id\":3,\"version\":2\n");
  EXPECT_THAT(first.err, ::testing::AllOf(HasSubstr("2 games with nothing left"),
                                          HasSubstr("1 game that no UCI engine plays")));
  EXPECT_EQ(out(analyse), "");
  EXPECT_EQ(out("boardlog append 3 Nf6 >/dev/null; " + analyse + "| cut -d, -f1"), "{\"id\":3\n");
  EXPECT_EQ(out(analyse + "--again --name Ben | cut -d, -f1"), "{\"id\":1\n{\"id\":2\n");
}

TEST_F(Reviewing, AnalysisIsTheSameOnAnyNumberOfCores) {
  if (!has_program("stockfish")) GTEST_SKIP() << "stockfish is not installed";
  const auto analysed_on = [&](const std::string& threads) {
    return out(
        "cp boardlog.db copy.db; export BOARDLOG_DB=copy.db; boardlog analyse 3 1 2 "
        "--overrule --depth 5 --threads " +
        threads + "; boardlog export --format jsonl");
  };
  const std::string alone = analysed_on("1");
  EXPECT_THAT(alone, HasSubstr("[%auto"));
  EXPECT_EQ(analysed_on("3"), alone);
}

TEST_F(Reviewing, GamesThatWereAnalysedStayWhenAnEngineFails) {
  scratch.write("engine", R"(#!/bin/bash
while read -r word rest; do case $word in uci) echo uciok;; isready) echo readyok;;
position) moves=(${rest#*moves }); [[ $rest == *f7f6* ]] && exit; [[ $rest == *moves* ]] || moves=();;
go) move=h2h3; ((${#moves[@]} % 2)) && move=h7h6; echo info depth 1 score cp 0; echo bestmove $move;; esac; done
)");
  const Ran ran =
      run("chmod +x engine; boardlog analyse 3 2 --again --engine ./engine --threads 2");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "2\n");
  EXPECT_THAT(ran.err, HasSubstr("crashed"));
}

TEST_F(Reviewing, AGameThatChangesMeanwhileDoesNotHoldUpTheOthers) {
  if (!has_program("stockfish")) GTEST_SKIP() << "stockfish is not installed";
  scratch.write("engine", "#!/bin/sh\nboardlog append 3 Nf6 >/dev/null\nexec stockfish\n");
  const Ran ran = run(
      "chmod +x engine; boardlog analyse 3 2 --overrule --depth 1 --engine ./engine --threads 1");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "2\n");
  EXPECT_THAT(ran.err, HasSubstr("game 3 is at version 2"));
}

TEST_F(ShellTest, TheGuidesToSqlAreAsPrinted) {
  if (!std::filesystem::exists(BOARDLOG_BINARY_DIR "/boardlog_sql.so"))
    GTEST_SKIP() << "a build with sanitizers has no extension";
  out("ln -s '" BOARDLOG_BINARY_DIR "' build");
  // Its first start may say that it is looking for fonts.
  out("/usr/bin/python3 -c 'import matplotlib.pyplot'");
  expect_as_printed("docs/sql.md");
  expect_as_printed("docs/guides/python.md");
  EXPECT_THAT(out("file queens.png"), HasSubstr("PNG image"));
}

}  // namespace
}  // namespace boardlog::testing
