#include "engine/edits.hpp"
#include "engine/logs/pgn/movetext.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

std::string movetext_of(const Record& game) {
  return line_text(MoveTree(game), LineId::main, GlyphStyle::signs);
}

/// For "1. e4 f6", by an engine that wants 1... e5.
Record with_f6_faulted(const Record& game, Precedence precedence = Precedence::record) {
  const auto best = [&](std::size_t at, std::string_view move, int centipawns) {
    return Evaluation{centipawns, {}, {*game.position_at(at).decide(move)}, 9};
  };
  return with_analysis(game, std::vector{best(0, "e4", 30), best(1, "e5", 30), best(2, "d4", 160)},
                       precedence);
}

/// As Scid writes it.
Record with_comments_joined(const Record& game) {
  std::string text = movetext_of(game);
  for (std::size_t at = 0; (at = text.find("} {")) != std::string::npos;) text.erase(at, 3);
  return read_one(text + " *");
}

TEST(Analysis, TheRecordsEvaluationsStandAndMustBearAVerdictOut) {
  const Record calm = read_one("1. e4 {[%eval 0.2]} f6 {-0.25/30 9s} *");
  EXPECT_EQ(with_f6_faulted(calm), calm);
  EXPECT_EQ(movetext_of(with_f6_faulted(read_one("1. e4 {[%eval 0.2]} f6 {[%eval 3.0]} *"))),
            "1. e4 {[%eval 0.2]} 1... f6 ? {[%eval 3.0]} {[%auto $2 defers] Mistake. e5 was best.} "
            "(1... e5 {[%auto]})");
  EXPECT_THAT(movetext_of(with_f6_faulted(calm, Precedence::engine)),
              HasSubstr("f6 ? {-0.25/30 9s} {[%eval 1.60,9] [%auto $2 overrules] Mistake."));
}

TEST(Analysis, ComesOutWholeAfterCommentsWereJoined) {
  for (const char* text : {"1. e4 {Mine.} f6 {Mistake. I knew it [%clk 0:01:00]} *",
                           "1. e4 f6 ?! {[%csl Rf6]} *", "1. e4 {[%eval 0.2]} f6 {[%eval 3.0]} *",
                           "1. e4 {[%automatic] [%eval 0.2]} f6 {One.\n\nTwo.} *"}) {
    const Record game = read_one(text);
    for (const Precedence precedence : {Precedence::record, Precedence::engine}) {
      const Record joined = with_comments_joined(with_f6_faulted(game, precedence));
      EXPECT_EQ(movetext_of(without_analysis(joined, 1)), movetext_of(game));
      EXPECT_EQ(with_f6_faulted(joined), with_f6_faulted(game));
    }
  }
}

TEST(Analysis, WordsWrittenIntoItsCommentsAndLinesStay) {
  const Record game = read_one(
      "1. e4 {Before [%eval 0.30] [%auto] Mistake. d4 was best.} f6 $2 {[%eval 1.60] [%auto $2] "
      "Mistake. e5 was best.I was tired.} (1... e5 {[%auto] My choice.}) *");
  EXPECT_EQ(movetext_of(with_move_replaced(game, 1, "c4").value()),
            "1. c4 {Before Mistake. d4 was best.} 1... f6 {I was tired.} (1... e5 {[%auto] My "
            "choice.})");
}

}  // namespace
}  // namespace boardlog::testing
