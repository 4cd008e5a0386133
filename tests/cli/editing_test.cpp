#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

class Edits : public ShellTest {
 protected:
  void SetUp() override {
    scratch.write("g.pgn", "[White \"Ann\"] 1. e4 e5 2. Bc4 {mine} Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n");
    out("boardlog import g.pgn");
  }

  /// An engine that greets properly, and answers "go" with the script.
  Ran analyse_with(std::string_view on_go) {
    scratch.write("engine",
                  "#!/bin/bash\nwhile read -r word _; do case $word in uci) echo uciok;; isready) "
                  "echo readyok;; go) " +
                      std::string(on_go) + ";; esac; done\n");
    return run("chmod +x engine; boardlog analyse 1 --engine ./engine --seconds 1");
  }
};

TEST_F(Edits, EachPrintsItsVersionAndEveryVersionCanBeExported) {
  EXPECT_EQ(out("boardlog annotate 1 --move 3b --glyph '?\?' --variation 'g6 Qf3'; boardlog "
                "replace 1 --move 4 a6 --expect-version 2; boardlog tag 1 --unset White;"
                "boardlog remove 1; boardlog restore 1; boardlog undo 1; boardlog append 1 "
                "'Qxf7#!'; boardlog export 1 --format pgn | grep -A1 '^1\\.'"),
            "2\n3\n4\n6\n7\n8\n1. e4 e5 2. Bc4 {mine} 2... a6 3. Qh5 Nf6 $4 (3... g6 4. Qf3) 4. "
            "Qxf7# $1 1-0\n\n");
  EXPECT_EQ(out("boardlog restore 1 --version 1; cmp <(boardlog export 1 --format jsonl) "
                "<(boardlog export 1 --version 1 --format jsonl)"),
            "9\n");
  EXPECT_THAT(out("boardlog history 1"),
              ::testing::AllOf(HasSubstr("2... a6 for 2... Nc6"), HasSubstr("no White"),
                               HasSubstr("wrote \"?\?\", added \"g6 Qf3\" at 3... Nf6")));
  EXPECT_THAT(out("boardlog fork 1 --version 3 --move 4; boardlog events --id 2 --limit 1"),
              HasSubstr(R"("parent":{"id":1,"version":3})"));
  EXPECT_EQ(out("boardlog history --format json | cut -d, -f1-3 | sed -n '1p;$p'"),
            "{\"change\":1,\"command\":\"import\",\"games\":1\n{\"change\":10,\"command\":\"fork\","
            "\"games\":1\n");
}

TEST_F(Edits, TheEditorsTextIsKeptWhenItIsRefused) {
  EXPECT_EQ(out("EDITOR='sed -i s/mine/ours/' boardlog edit 1; EDITOR=true boardlog edit 1 "
                "2>/dev/null; boardlog list --format json | grep -o '\"tags[^}]*'"),
            "2\n2\n\"tags\":{\"White\":\"Ann\",\"Result\":\"1-0\"\n");
  const Ran ran = run("mkdir t; TMPDIR=$PWD/t EDITOR='sed -i s/Qh5/Qh6/' boardlog edit 1");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, ::testing::AllOf(HasSubstr("move 5 \"Qh6\""),
                                        HasSubstr("your text is kept in " + scratch.path("t"))));
  EXPECT_EQ(out("sed 's/Qh6/Qh5/; s/Nf6/a6/' t/* | boardlog edit 1 -"), "3\n");
}

TEST_F(Edits, TheEditorLeavesAloneWhatItsTextCannotSay) {
  EXPECT_THAT(out("boardlog annotate 1 --move 1 --comment 'a } b'; EDITOR='sed -i s/Nc6/a6/' "
                  "boardlog edit 1; boardlog export 1 --format jsonl"),
              HasSubstr("a } b"));
  run("echo '1. e4 e5 2. Ke3 a6 *' | boardlog import --partial -");
  EXPECT_THAT(
      out("EDITOR='sed -i s/e5/e6/' boardlog edit 2; boardlog export 2 --format jsonl"),
      ::testing::AllOf(HasSubstr("e6"), HasSubstr("\"partial\""), Not(HasSubstr("Stopped"))));
  EXPECT_THAT(run("EDITOR='sed -i s/Stopped/Ended/' boardlog edit 2").err,
              HasSubstr("no longer marked as partial"));
}

TEST_F(Edits, ANullMoveIsNeverDroppedForTheEndOfTheOptions) {
  out("boardlog new chess");
  for (const std::string command :
       {"append 2 e4 --", "append 2 e4 -- d4", "append 2 --", "replace 1 --move 2 --",
        "replace 1 -- --move 2", "explore e4 --"}) {
    const Ran ran = run("boardlog " + command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_THAT(ran.err, HasSubstr("Z0")) << command;
  }
  EXPECT_EQ(out("boardlog append 2 --expect-version 1 -- e4 -- d4; boardlog append -- 2 Z0; "
                "boardlog explore --game chess -- >/dev/null; boardlog list --moves 4 --columns id "
                "--format csv"),
            "2\n3\nid\n2\n");
}

TEST_F(Edits, AnUndoneMateAndAnIdleUnsetAreWarnedOf) {
  const Ran idle = run("boardlog tag 1 --unset Nope");
  EXPECT_EQ(idle.out, "1\n");
  EXPECT_THAT(idle.err, HasSubstr("nothing was changed"));
  EXPECT_THAT(run("boardlog replace 1 --move 7 Qf3").err, HasSubstr("still says 1-0"));
}

TEST_F(Edits, AGameWithTheColoursSwappedIsNoCopy) {
  EXPECT_EQ(out(R"(printf '[White "%s"] [Black "%s"] 1. e4 e5 1/2-1/2\n\n' Tal Keres Keres Tal |
boardlog import - --json; boardlog duplicates --format json)"),
            "{\"imported\":2,\"duplicates\":0,\"refused\":0}\n");
}

TEST_F(Edits, AnotherDatabaseIsMergedAndLeftAsItWas) {
  EXPECT_EQ(out("boardlog --db b.db import g.pgn examples/yut.log >/dev/null; cp b.db c.db; "
                "boardlog import b.db --json; cmp b.db c.db"),
            "{\"imported\":1,\"duplicates\":1,\"refused\":0}\n");
  EXPECT_THAT(run("sqlite3 x.db 'CREATE TABLE t (x)'; boardlog import x.db").err,
              HasSubstr("not a boardlog database"));
}

TEST_F(Edits, OfRivalEditorsWithOneExpectedVersionExactlyOneWins) {
  EXPECT_EQ(
      out(R"sh(for n in 1 2 3 4 5 6; do (boardlog annotate 1 --move $n --comment c --expect-version 1 2>/dev/null || echo lost) & done | sort | uniq -c | xargs)sh"),
      "1 2 5 lost\n");
}

TEST_F(Edits, AKilledBulkChangeIsWholeOrAbsent) {
  scratch.write("many", random_archive(2500, 4));
  EXPECT_EQ(out(R"sh(boardlog import many &>/dev/null
for round in 1 2 3 4; do
  boardlog retag Site=$round >/dev/null & writer=$!
  until_true "[[ -e boardlog.db-journal ]] || ! kill -0 $writer 2>/dev/null"; kill -9 $writer 2>/dev/null || true; wait $writer 2>/dev/null || true
  boardlog stats --by Site --format json | wc -l
done; boardlog check | cut -d: -f2)sh"),
            "1\n1\n1\n1\n all is sound.\n");
}

TEST_F(Edits, StockfishMarksTheBlunderAndASecondRunReplacesItsOwn) {
  if (!has_program("stockfish")) GTEST_SKIP() << "stockfish is not installed";
  EXPECT_EQ(out("boardlog analyse 1 --depth 8; boardlog export 1 --format jsonl > once; boardlog "
                "analyse 1 --again --depth 8; boardlog export 1 --format jsonl | cmp - once"),
            "2\n2\n");
  EXPECT_THAT(out("boardlog log 1 --format json | sed -n 6p"),
              ::testing::AllOf(HasSubstr("\"glyphs\":[4]"), HasSubstr("\"mate\":1"),
                               HasSubstr("\"lines\"")));
  EXPECT_THAT(out("boardlog log 1"), HasSubstr("{mine}"));
  EXPECT_THAT(out("boardlog new chess960 --fen '2rkr3/2p1p3/8/8/8/8/8/RK6 w Q -' >/dev/null; "
                  "boardlog append 2 Ka2; boardlog analyse 2 --depth 6; boardlog log 2"),
              HasSubstr("O-O-O# was best"));
}

TEST_F(Edits, AnEngineThatFailsGetsAClearErrorAndChangesNothing) {
  EXPECT_THAT(run("boardlog analyse 1 --engine ./none").err, HasSubstr("cannot be started"));
  const std::vector<std::pair<std::string, std::string>> faults{
      {"kill -9 $$", "crashed"},
      {":", "hung"},
      {"yes info", "hung"},
      {"echo info score cp 1; echo bestmove a1h8", "no legal move"},
      {"echo bestmove e2e4", "no score"}};
  for (const auto& [on_go, words] : faults) {
    const Ran ran = analyse_with(on_go);
    EXPECT_EQ(ran.status, 1) << on_go;
    EXPECT_THAT(ran.err, HasSubstr(words));
  }
  EXPECT_EQ(out("boardlog events | wc -l"), "1\n");
}

}  // namespace
}  // namespace boardlog::testing
