#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

using ::testing::AllOf;
using ::testing::Not;

class TreeEdits : public ShellTest {
 protected:
  void take(const std::string& games) {
    scratch.write("g.pgn", games);
    out("boardlog import g.pgn");
  }
  std::string movetext(int id = 1) {
    return out("boardlog export " + std::to_string(id) +
               " --format pgn | grep -v '^\\[[A-Z]' | xargs");
  }
};

TEST_F(TreeEdits, ALineKeepsItsNotesWhereverItMoves) {
  take("1. e4 e5 {[%clk 0:01:00] open} (1... c5 {sharp} 2. Nf3) (1... e6 $1) 2. Nf3 *");
  EXPECT_EQ(out("boardlog promote 1 --at '1. e4 e6' --once; boardlog promote 1 --at 'e4 c5'"),
            "2\n3\n");
  EXPECT_EQ(movetext(),
            "1. e4 c5 {sharp} (1... e5 {[%clk 0:01:00] open} 2. Nf3) (1... e6 $1) 2. Nf3 *\n");
  out("boardlog prune 1 --at 'e4 c5'");
  EXPECT_EQ(movetext(), "1. e4 e5 {[%clk 0:01:00] open} (1... e6 $1) 2. Nf3 *\n");
  EXPECT_THAT(out("boardlog history 1 --offset 3"),
              AllOf(HasSubstr("deleted from 1... c5"), Not(HasSubstr("promote"))));
  out("boardlog revert 4");
  EXPECT_THAT(movetext(), HasSubstr("1. e4 c5 {sharp}"));
}

TEST_F(TreeEdits, AnEditThatChangesNothingMakesNoVersion) {
  take("1. e4 $1 {best [%cal Ge2e4]} e5 (1... c5) *");
  for (const std::string edit :
       {"branch 1 'e4! c5'", "promote 1 --at 'e4 e5'", "annotate 1 --at e4 --comment best",
        "annotate 1 --move 1 --glyph '!' --arrow ge2e4", "annotate 1 --move 2 --variation c5",
        "replace 1 --move 1 e4"}) {
    const Ran ran = run("boardlog " + edit);
    EXPECT_EQ(ran.out, "1\n") << edit;
    EXPECT_THAT(ran.err, HasSubstr("nothing was changed")) << edit;
  }
}

TEST_F(TreeEdits, APathIsRefusedWithItsFirstMissingMove) {
  take("1. e4 e5 (1... c5 2. Nf3) *");
  for (const std::string command : {"show", "fork", "promote", "prune", "annotate --comment x"}) {
    const Ran ran = run("boardlog " + command + " 1 --at '1. e4 c5 2. d4 cxd4'");
    EXPECT_EQ(ran.status, 1) << command;
    EXPECT_THAT(ran.err, HasSubstr("no move 2. d4 after 1... c5")) << command;
  }
}

TEST_F(TreeEdits, AVariationIsShownAndForkedAsItself) {
  take("[Opening \"Open game\"] 1. e4 e5 (1... c5 {[%cal Gg1f3] [%csl Rd4]} 2. Nf3) 1-0");
  EXPECT_THAT(out("boardlog show 1 --at 'e4 c5'"),
              AllOf(HasSubstr("1... c5"), Not(HasSubstr("Open game"))));
  EXPECT_EQ(
      out("boardlog show 1 --at 'e4 c5' --format svg | grep -o 'class=\"[a-z]*' | xargs -d'\\n'"),
      "class=\"arrow class=\"mark\n");
  EXPECT_EQ(out("boardlog fork 1 --at 'e4 c5 Nf3'; boardlog show 2 --format fen"),
            "2\n" + out("boardlog show 1 --at 'e4 c5 Nf3' --format fen"));
}

TEST_F(TreeEdits, AGlyphOrDrawingReplacesItsLike) {
  take("1. e4 $2 $14 {Hm [%cal Re2e4,Gd2d4]} *");
  out("boardlog annotate 1 --at e4 --glyph '!' --arrow Ge2e4 --drop-arrow Gd2d4 --mark Rf7");
  EXPECT_EQ(movetext(), "1. e4 $14 $1 {Hm} {[%csl Rf7][%cal Ge2e4]} *\n");
  EXPECT_THAT(run("boardlog annotate 1 --at e4 --arrow e2e9").err, HasSubstr("is no arrow"));
}

TEST_F(TreeEdits, AMendedMoveLosesItsVerdictAndSaysWhatElseWent) {
  take(
      "1. e4 {[%eval 0.2]} b5 $4 {[%eval 2.0] [%clk 0:01:00]} {Blunder. e5 was best.} 2. d4 "
      "{[%eval 1.0]} (2. Bxb5) *");
  EXPECT_THAT(run("boardlog replace 1 --move 1b h5").err,
              AllOf(HasSubstr("?? was dropped"), HasSubstr("2 evaluations")));
  EXPECT_THAT(movetext(), HasSubstr("1. e4 {[%eval 0.2]} 1... h5 {[%clk 0:01:00]} 2. d4"));
  out("boardlog branch 1 'e4 h5 Qxh5'");
  EXPECT_THAT(run("boardlog replace 1 --move 1b a6; boardlog replace 1 --move 1w Nf3").err,
              HasSubstr("can no longer be played"));
}

TEST_F(TreeEdits, PastedMovesKeepTheirNotesAndResult) {
  out("boardlog new chess; boardlog append 1 '1. e4! {best} e5 (1... c5) 1-0'");
  EXPECT_EQ(movetext(), "1. e4 $1 {best} 1... e5 (1... c5) 1-0\n");
  EXPECT_THAT(run("boardlog append 1 'Nf3 (Nf6)'").err,
              AllOf(HasSubstr("in a variation"), HasSubstr("\"Nf6\"")));
  run("boardlog undo 1 --clear-result");
  EXPECT_EQ(movetext(), "1. e4 $1 {best} *\n");
}

TEST_F(TreeEdits, MovesBeyondAFinishedGameStayAsideAndLeaveNoStub) {
  take("1. e4 e5 1-0");
  out("boardlog branch 1 'e4 e5 Nf3' --aside; boardlog branch 1 --at 'e4 e5 Nf3' Nc6 --aside");
  EXPECT_EQ(movetext(), "1. e4 e5 (1... e5 2. Nf3 Nc6) 1-0\n");
  out("boardlog prune 1 --at 'e4 e5 Nf3'");
  EXPECT_EQ(movetext(), "1. e4 e5 1-0\n");
}

TEST_F(TreeEdits, AMoveThatIsWrittenTwiceIsOneMove) {
  take("1. e4 e5 2. Nf3 {keep} (2. Nf3 Nc6 3. Bb5) d6 *");
  out("boardlog promote 1 --at 'e4 e5 Nf3 Nc6'");
  EXPECT_EQ(movetext(), "1. e4 e5 2. Nf3 {keep} 2... Nc6 (2... d6) 3. Bb5 *\n");
  out("boardlog restore 1 --version 1; boardlog prune 1 --at 'e4 e5 Nf3'");
  EXPECT_EQ(movetext(), "1. e4 e5 *\n");
}

TEST_F(TreeEdits, TheWordsThatOpenAVariationStayWithItsFirstMove) {
  take("1. e4 e5 2. Nf3 ({Worse:} 2. a3 $2) Nc6 *");
  out("boardlog promote 1 --at 'e4 e5 a3'");
  EXPECT_EQ(movetext(), "1. e4 e5 2. a3 $2 {Worse:} (2. Nf3 Nc6) *\n");
}

TEST_F(TreeEdits, JoinedNotesSayEachThingOnce) {
  take("1. e4 {[%clk 0:01:00] [%cal Ge2e4] Best} *");
  out("boardlog branch 1 'e4 {[%clk 0:02:00] [%cal Gd2d4] Best}'");
  EXPECT_EQ(movetext(), "1. e4 {[%clk 0:01:00] [%cal Ge2e4] Best} {[%cal Gd2d4]} *\n");
}

TEST_F(TreeEdits, APastedVariationMayHaveMovesOfTwoWords) {
  EXPECT_EQ(out("boardlog new messenger; boardlog branch 1 'e2 e4 d7 d5 (c7 c5 d2 d4)'; boardlog "
                "fork 1 --at 'e2 e4 c7 c5 d2 d4'"),
            "1\n2\n2\n");
  EXPECT_EQ(out("boardlog new yut; boardlog branch 3 'A FFFB (B FBBB c FBBF)'; boardlog fork 3 "
                "--at 'B FBBB c FBBF'"),
            "3\n2\n4\n");
}

TEST_F(TreeEdits, ChaptersMergeEvenIfOneBeginsInAnothersPosition) {
  take(
      "[White \"a\"] 1. e4 {one} e5 2. Nf3 *\n\n[White \"b\"] 1. e4 {two} c5 2. Nf3 d6 *\n\n"
      "[FEN \"rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\"] 2. c3 *\n");
  EXPECT_EQ(out("boardlog merge 2 1 3 --depth 3"), "4\n");
  EXPECT_EQ(movetext(4), "1. e4 {two} {one} 1... c5 (1... e5 2. Nf3) 2. Nf3 (2. c3) *\n");
  EXPECT_THAT(run("boardlog merge 1 3").err, HasSubstr("game 3 begins in a position"));
}

}  // namespace
}  // namespace boardlog::testing
