#include "engine/query/pattern.hpp"
#include "engine/query/sought.hpp"
#include "engine/text/ascii.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

/// Rows of letters and dots, from the top.
Position goban(std::string_view rows, std::string_view rest) {
  std::string fen;
  for (const char c : rows) {
    if (c == '.' && !fen.empty() && is_digit(fen.back())) {
      ++fen.back();
    } else {
      fen += c == '.' ? '1' : c;
    }
  }
  std::ranges::replace(fen, ' ', '/');
  return from_fen("go", fen.append(" ").append(rest));
}

std::string did_on_goban(const Position& position, std::string_view move) {
  return position.describe(position.decide(move).value());
}

TEST(Go, APointHasTheSameNameOnEveryBoard) {
  EXPECT_EQ(play(from_fen("go", "5x5"), {"C3"}).fen(), "5/5/2b2/5/5 w -");
  EXPECT_EQ(play(from_fen("go", "9x9"), {"j9", "A1"}).fen(), "8b/9/9/9/9/9/9/9/w8 b -");
  EXPECT_EQ(verdict_on(from_fen("go", "9x9"), "K1"), "off the board");
  EXPECT_EQ(verdict_on(from_fen("go", "9x9"), "A10"), "off the board");
  EXPECT_EQ(verdict_on(from_fen("go", "25x25"), "Z25"), "legal");
  for (const std::string_view text : {"I5", "A0", "A26", "pd", "Q", "Q100"})
    EXPECT_EQ(verdict_on(kind_named("go").start(), text), "unreadable move") << text;
}

TEST(Go, AStoneNeedsAnEmptyPoint) {
  EXPECT_EQ(verdict_on(play(kind_named("go").start(), {"Q16"}), "Q16"), "occupied point");
}

TEST(Go, EveryGroupWithNoLibertyIsCaptured) {
  const Position position = goban("w.wb bwwb .bb. ....", "b -");
  EXPECT_EQ(did_on_goban(position, "B4"), "Black plays B4 and captures 4 stones (B3, C3, A4, C4)");
  EXPECT_EQ(play(position, {"B4"}), goban(".b.b b..b .bb. ....", "w -"));
}

TEST(Go, AGroupMayGiveUpItsLastLibertyButASingleStoneMayNot) {
  EXPECT_EQ(verdict_on(goban(".w. w.. ...", "b -"), "A3"), "suicide");
  const Position position = goban(".bw ww. ...", "b -");
  EXPECT_EQ(did_on_goban(position, "A3"), "Black plays A3 and gives up 2 stones (A3, B3)");
  EXPECT_EQ(play(position, {"A3"}), goban("..w ww. ...", "w -"));
}

TEST(Go, AKoIsNotTakenBackAtOnce) {
  const Position taken = play(goban(".wb. wb.. .... ....", "b -"), {"A4"});
  EXPECT_EQ(taken.fen(), "b1b1/wb2/4/4 w B4");
  EXPECT_EQ(verdict_on(taken, "B4"), "ko");
  EXPECT_EQ(verdict_on(play(taken, {"pass", "pass"}), "B4"), "legal");
  EXPECT_EQ(from_fen("go", taken.fen()), taken);
  EXPECT_FALSE(kind_named("go").from_fen("b1b1/wb2/4/4 w D1"));
  EXPECT_TRUE(Sought::from_fen(kind_named("go"), "b1b1/wb2/4/4 w")->holds(taken));
  EXPECT_FALSE(Sought::from_fen(kind_named("go"), "b1b1/wb2/4/4 w -")->holds(taken));
}

TEST(Go, ASnapbackIsNoKo) {
  const Position taken = play(goban("b.wb wwb. .... ....", "b -"), {"B4"});
  EXPECT_EQ(taken.fen(), "bb1b/wwb1/4/4 w -");
  EXPECT_EQ(play(taken, {"C4"}).fen(), "2wb/wwb1/4/4 b -");
}

TEST(Go, APassIsAlwaysLegalAndTouchesNothing) {
  const Position start = kind_named("go").start();
  EXPECT_THAT(start.legal_moves(), SizeIs(362));
  EXPECT_EQ(play(start, {"pass", "PASS"}), start);
  EXPECT_THAT(start.touches(start.decide("pass").value()), IsEmpty());
}

TEST(Go, AResultIsTheRecords) {
  const auto outcome = [](std::string_view text) {
    const auto points = points_of(text, kind_named("go"));
    return points ? points->outcome() : Outcome::unknown;
  };
  for (const auto* text : {"B+R", "B+", "B+0.5", "Black+Time", "1-0"})
    EXPECT_EQ(outcome(text), Outcome::one_nil) << text;
  EXPECT_EQ(outcome("W+2.5"), Outcome::nil_one);
  for (const auto* text : {"0", "Jigo", "Draw"}) EXPECT_EQ(outcome(text), Outcome::draw) << text;
  for (const auto* text : {"Void", "?", "X+", "B"}) EXPECT_EQ(outcome(text), Outcome::unknown);
  EXPECT_FALSE(points_of("W+F", kind_named("go"))->was_played);
  EXPECT_FALSE(points_of("0", kind_named("chess")));
}

TEST(Go, PatternsCountStonesOnPointsColumnsAndRows) {
  const Record game = read_one("(;B[pd];W[dp];B[pq];W[dd])");
  const auto found = [&](std::string_view text, bool either_side = false) {
    return Pattern::read(game.kind(), text, either_side).value().find_in(game);
  };
  EXPECT_EQ(found("b@Q=2"), 3U);
  EXPECT_EQ(found("bw@16=2"), 4U);
  EXPECT_EQ(found("bw@3-4>=2"), 3U);
  EXPECT_EQ(found("next:Q3"), 2U);
  EXPECT_EQ(found("b@D4"), std::nullopt);
  EXPECT_EQ(found("b@D4", true), 2U);
}

TEST(Go, ItsStateMakesNoOtherGamesPositionLarger) { EXPECT_LE(sizeof(Position), 72U); }

}  // namespace
}  // namespace boardlog::testing
