#include "engine/text/ascii.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

using checkers::Checkers;

Position checkers_start() { return kind_named("checkers").start(); }

/// In the contest's letters.
Position black_to_move(std::string_view diagram) {
  checkers::State state;
  for (int row = 0; row < 8; ++row) {
    int column = 0;
    for (const char letter : take_word(diagram)) {
      const checkers::Square square = checkers::square_at(row, column++);
      if (is_letter(letter))
        state.put(square, to_lower(letter) == 'b' ? checkers::black : checkers::white,
                  is_upper(letter));
    }
  }
  return {Checkers{}, state};
}

TEST(Checkers, PathCounts) {
  int depth = 0;
  for (const std::uint64_t paths : {7U, 49U, 302U, 1469U, 7361U, 36768U, 179740U})
    EXPECT_EQ(count_paths(checkers_start(), ++depth), paths);
}

TEST(Checkers, EachPlainFaultNamesItsRule) {
  EXPECT_EQ(verdict_on(checkers_start(), "14-18"), "empty square");
  EXPECT_EQ(verdict_on(checkers_start(), "22-18"), "wrong side");
  EXPECT_EQ(verdict_on(checkers_start(), "5-9"), "square occupied");
  EXPECT_EQ(verdict_on(checkers_start(), "9-15"), "not how the piece moves");
  EXPECT_EQ(verdict_on(checkers_start(), "9x18"), "nothing to jump");
  EXPECT_EQ(verdict_on(checkers_start(), "9-33"), "off the board");
  EXPECT_EQ(verdict_on(play(checkers_start(), {"9-13", "24-20"}), "13-9"), "man moves backward");
}

TEST(Checkers, JumpingIsCompulsoryAndGoesOnButTheChoiceIsFree) {
  const Position position = black_to_move(R"(
      -b-.-.-b
      .-w-.-w-
      -.-.-.-.
      .-.-w-.-
      -b-.-.-.
      .-.-.-.-
      -.-.-.-.
      .-.-.-w-)");
  EXPECT_EQ(verdict_on(position, "17-21"), "jump is compulsory");
  EXPECT_EQ(verdict_on(position, "1x10"), "unfinished jump");
  EXPECT_EQ(verdict_on(position, "1x10x19"), "legal");
  EXPECT_EQ(verdict_on(position, "4x11x18"), "legal");
  EXPECT_EQ(position.decide("1x19"), *position.decide("1x10x19"));
  EXPECT_EQ(position.describe(*position.decide("1-19")), "man to 19, took 6 and 15");
}

TEST(Checkers, CrowningEndsTheTurn) {
  const Position position = black_to_move(R"(
      -.-.-.-.
      .-.-.-.-
      -.-.-.-.
      .-.-.-.-
      -.-.-.-.
      .-b-.-.-
      -.-w-w-.
      .-.-.-.-)");
  EXPECT_EQ(verdict_on(position, "22x31x24"), "jump after crowning");
  EXPECT_EQ(play(position, {"22x31"}).fen(), "W:W27:BK31");
  EXPECT_EQ(position.describe(*position.decide("22x31")), "man to 31, took 26, crowned");
}

TEST(Checkers, AKingMayJumpInARingAndItsEndsAloneAreAmbiguous) {
  const Position position = black_to_move(R"(
      -.-.-.-.
      .-.-.-.-
      -.-B-.-.
      .-w-w-.-
      -.-.-.-.
      .-w-w-.-
      -.-.-.-.
      .-.-.-.-)");
  EXPECT_EQ(verdict_on(position, "10x10"), "ambiguous move");
  EXPECT_EQ(play(position, {"10x17x26x19x10"}).fen(), "W:W:BK10");
  EXPECT_EQ(verdict_on(position, "10x17x26x10"), "legal");
}

TEST(Checkers, ASideWithNoMoveHasLost) {
  const Position blocked = from_fen("checkers", "B:W32:B28");
  EXPECT_EQ(verdict_on(blocked, "28-32"), "move after the end");
  EXPECT_EQ(blocked.draw().status, "Black has no move, and has lost");
}

TEST(Checkers, FensAreReadAsProgramsWriteThemUnlessImpossible) {
  EXPECT_EQ(from_fen("checkers", "B:B1-12:W21-32.").fen(), checkers_start().fen());
  EXPECT_EQ(from_fen("checkers", "w: W K5, 30 :B2,1:H0:F9").fen(), "W:WK5,30:B1,2");
  for (const auto* fen : {"B:W1:B5", "B:W9:B9", "B:W33:B1", "B:W9", "?:W9:B1"})
    EXPECT_FALSE(kind_named("checkers").from_fen(fen)) << fen;
}

}  // namespace
}  // namespace boardlog::testing
