#include "engine/logs/archive_writer.hpp"
#include "engine/model/arrivals.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

Position shuffled(std::string_view fen) { return from_fen("chess960", fen); }

TEST(Chess960, KingAndRookMayStandStillOrSwap) {
  EXPECT_EQ(play(shuffled("k7/8/8/8/8/8/8/6KR w K -"), {"O-O"}).fen(),
            "k7/8/8/8/8/8/8/5RK1 b - - 1 1");
  EXPECT_EQ(play(shuffled("k7/8/8/8/8/8/8/5KR1 w K -"), {"f1g1"}).fen(),
            "k7/8/8/8/8/8/8/5RK1 b - - 1 1");
  EXPECT_EQ(play(shuffled("k7/8/8/8/8/8/8/3RK3 w Q -"), {"O-O-O"}).fen(),
            "k7/8/8/8/8/8/8/2KR4 b - - 1 1");
}

TEST(Chess960, AKingsStepIsNotCastling) {
  const Position position = shuffled("k7/8/8/8/8/8/8/5K1R w K -");
  EXPECT_EQ(position.notate(*position.decide("f1g1")), "Kg1");
  EXPECT_EQ(position.notate(*position.decide("f1h1")), "O-O");
  EXPECT_EQ(position.describe(*position.decide("O-O")), "castled kingside");
}

TEST(Chess960, TheRookMayNotLeaveItsKingInCheck) {
  EXPECT_EQ(verdict_on(shuffled("7k/8/8/8/8/8/8/rRK5 w Q -"), "O-O-O"), "castling");
}

TEST(Chess960, AFenNamesAFileOnlyForAnInnerRook) {
  EXPECT_EQ(shuffled("1r2k1r1/8/8/8/8/8/8/1R2K1RR w GBgb -").fen(),
            "1r2k1r1/8/8/8/8/8/8/1R2K1RR w GQkq - 0 1");
  EXPECT_FALSE(kind_named("chess960").from_fen("4k3/8/8/8/8/8/8/4K1RR w GH -"));
  EXPECT_FALSE(kind_named("chess960").from_fen("4k3/8/8/8/8/8/8/4K1RR w A -"));
}

TEST(Chess960, ARookOnB1IsNotTheSideToMove) {
  EXPECT_FALSE(
      are_same(shuffled("7k/8/8/8/8/8/8/1RK5 w Q -"), shuffled("7k/8/8/8/8/8/8/1RK5 b - -")));
}

TEST(Chess960, CastlingTellsAnUntaggedGameWhoseFenDoesNot) {
  const std::string fen = "[FEN \"k7/8/8/8/8/8/8/5KR1 w K - 0 1\"]";
  EXPECT_EQ(read_one(fen + "1. Ke2 *").kind().name(), "chess");
  const Record game = read_one(fen + "1. O-O *");
  EXPECT_EQ(game.kind().name(), "chess960");
  EXPECT_THAT(read_all("[Variant \"Standard\"]" + fen + "1. O-O *").games, IsEmpty());
}

TEST(Chess960, AnExportSaysWhatItIs) {
  std::string text;
  write_archive_game(
      {.start = kind_named("chess960").start(), .tags = {{"Variant", "From Position"}}}, text);
  EXPECT_EQ(read_one(text).kind().name(), "chess960");
}

TEST(NullMove, PassesTheTurnAsAQuietMoveUnlessInCheck) {
  EXPECT_EQ(read_one("1. e4 Z0 2. -- -- *").final_position().fen(),
            "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 3 3");
  EXPECT_EQ(verdict_on(play(kind_named("chess").start(), {"e4", "f5", "Qh5"}), "--"),
            "null move in check");
  EXPECT_EQ(play(shuffled("k7/8/8/8/8/8/8/RK6 b Q -"), {"Kb8", "--"}).fen(),
            "1k6/8/8/8/8/8/8/RK6 b Q - 2 2");
}

TEST(NullMove, ASignatureIsNoGame) {
  EXPECT_THAT(read_all("1. e4 *\n\n-- \nAnn Alder\n").games, SizeIs(1));
}

}  // namespace
}  // namespace boardlog::testing
