#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

class Analyse : public ShellTest {
 protected:
  /// An engine that writes down what it is told in `heard`, and always wants a king's move.
  Ran analyse(const std::string& game, const std::string& on_uci) {
    scratch.write("g.pgn", game);
    scratch.write("engine",
                  "#!/bin/bash\nwhile read -r word rest; do echo $word $rest >> heard\n"
                  "case $word in uci) " +
                      on_uci + R"(; echo uciok;; isready) echo readyok;;
position) move=h1h2; [[ $rest == *' b '* || $rest == *b3 || $rest == *b4 ]] && move=h8h7;;
go) echo info depth 7 score cp 20 pv $move; echo info depth 8 score cp 900 lowerbound pv $move
echo info depth 8 upperbound score cp -900; echo bestmove $move;; esac; done
)");
    return run("chmod +x engine; boardlog import g.pgn; boardlog analyse 1 --engine ./engine");
  }

  const std::string kings = "[FEN \"7k/p7/8/8/8/8/1P6/7K w - - 0 1\"] ";
};

TEST_F(Analyse, TheEngineGetsTheEarlierMovesAndNoBook) {
  EXPECT_EQ(
      analyse(kings + "1. b3 a6 *", "echo option name ownbook type check default true").status, 0);
  EXPECT_THAT(out("cat heard"),
              ::testing::AllOf(HasSubstr("setoption name OwnBook value false\nucinewgame"),
                               HasSubstr("fen 7k/p7/8/8/8/8/1P6/7K w - - 0 1 moves b2b3 a7a6\n")));
}

TEST_F(Analyse, TheEngineInheritsNoOpenFile) {
  EXPECT_EQ(analyse(kings + "1. b3 *", "ls -l /proc/$$/fd | cat >open").status, 0);
  EXPECT_EQ(out("grep -c socket: open"), "2\n") << out("cat open");
  EXPECT_EQ(run("grep boardlog.db open").out, "");
}

TEST_F(Analyse, ANameIsSoughtOnPathAndNotInTheCurrentFolder) {
  EXPECT_EQ(analyse(kings + "1. b3 *", ":").status, 0);
  const std::string command = "boardlog analyse 1 --overrule --engine engine";
  EXPECT_THAT(run(command).err, HasSubstr("cannot be started: No such file or directory"));
  EXPECT_THAT(run("boardlog analyse 1 --overrule --engine ./g.pgn").err,
              HasSubstr("cannot be started: Permission denied"));
  EXPECT_EQ(run("PATH=$PATH:$PWD " + command).status, 0);
}

TEST_F(Analyse, TheHistoryBeginsAfterANullMove) {
  EXPECT_EQ(analyse(kings + "1. b3 -- 2. b4 -- *", ":").status, 0);
  EXPECT_THAT(out("cat heard"), HasSubstr("fen 7k/p7/8/8/8/1P6/8/7K w - - 1 2 moves b3b4\n"));
}

TEST_F(Analyse, ABoundIsNoScoreAndTheDepthIsKept) {
  EXPECT_EQ(analyse(kings + "1. b3 *", ":").status, 0);
  EXPECT_THAT(out("boardlog log 1 --format json"), HasSubstr(R"("eval":-20,"depth":7)"));
}

TEST_F(Analyse, TheRecordsEvaluationStandsUnlessItIsOverruled) {
  EXPECT_EQ(analyse(kings + "1. b3 {[%eval 31,22]} *", ":").status, 0);
  EXPECT_THAT(out("boardlog log 1 --format json"), HasSubstr(R"("eval":31,"depth":22)"));
  EXPECT_THAT(out("boardlog analyse 1 --engine ./engine --overrule; boardlog log 1 --format json"),
              ::testing::AllOf(HasSubstr(R"("eval":-20,"depth":7)"), HasSubstr("[%eval 31,22]")));
}

TEST_F(Analyse, Chess960NeedsAnEngineThatAnnouncesIt) {
  const std::string game = "[Variant \"Chess960\"] " + kings + "1. b3 *";
  EXPECT_THAT(analyse(game, ":").err, HasSubstr("does not play Chess960"));
  EXPECT_EQ(analyse(game, "echo option name UCI_Chess960 type check default false").status, 0);
  EXPECT_EQ(out("grep -c UCI_Chess960 heard"), "1\n");
}

TEST_F(Analyse, StockfishSeesARepetition) {
  if (!has_program("stockfish")) GTEST_SKIP() << "stockfish is not installed";
  scratch.write("g.pgn",
                "[FEN \"6k1/5ppp/8/8/8/8/5PPP/3Q1RK1 b - - 0 1\"] 1... h6 2. Qd2 Kh7 3. Qd1 Kg8 "
                "4. Qd2 Kh7 5. Qd1 *");
  EXPECT_THAT(out("boardlog import g.pgn; boardlog analyse 1 --depth 8; boardlog log 1 --format "
                  "json | tail -1"),
              ::testing::ContainsRegex(R"("eval":-?[01],"depth":8)"));
}

}  // namespace
}  // namespace boardlog::testing
