#include "engine/logs/archive_writer.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

std::vector<std::string> moves_at(std::string_view game, std::string_view fen) {
  const Position position = from_fen(game, fen);
  std::vector<std::string> moves;
  for (const Move move : position.legal_moves()) moves.push_back(position.notate(move));
  std::ranges::sort(moves);
  return moves;
}

TEST(Draughts, PathCountsFromTheStart) {
  EXPECT_EQ(count_paths(kind_named("international").start(), 6), 167140);
  EXPECT_EQ(count_paths(kind_named("russian").start(), 7), 190146);
  EXPECT_EQ(count_paths(kind_named("brazilian").start(), 7), 187302);
}

TEST(Draughts, AManCapturesBackwardButStepsOnlyForward) {
  EXPECT_THAT(moves_at("international", "W:W28:B33"), ElementsAre("28x39"));
  EXPECT_EQ(verdict_on(from_fen("international", "W:W28:B1"), "28-33"), "man moves backward");
}

TEST(Draughts, OnlyRussianDraughtsMayTakeFewer) {
  const std::string_view fen = "W:Wa1,g1:Bb2,d4,f2";
  EXPECT_THAT(moves_at("brazilian", "W:Wa1,h2:Bb2,d4,g3"), ElementsAre("a1xe5"));
  EXPECT_THAT(moves_at("russian", fen), ElementsAre("a1:e5", "g1:c5"));
  EXPECT_THAT(moves_at("russian", "W:Wa1,h2:Bb2,d4,g3"), ElementsAre("a1:e5", "h2:f4"));
}

TEST(Draughts, ARefusalNamesTheCaptureThatWasDue) {
  const Position position = from_fen("international", "W:W27,45:B22,13,14,40");
  EXPECT_EQ(position.decide("45x34").error().message(),
            "the most pieces must be taken: a capture of three is possible, from 27");
  EXPECT_EQ(position.decide("27-21").error().message(),
            "capturing is compulsory: a capture of three is possible, from 27");
  EXPECT_EQ(position.decide("27x18").error().message(), "the capture must go on from 18 to 9");
}

TEST(Draughts, OnlyARussianManIsCrownedInPassing) {
  const std::string_view fen = "W:Wb6:Bc7,f6";
  EXPECT_EQ(play(from_fen("russian", fen), {"b6:h4"}).fen(), "B:WKh4:B");
  EXPECT_EQ(play(from_fen("brazilian", fen), {"b6xd8"}).fen(), "B:WKd8:Bf6");
  EXPECT_EQ(play(from_fen("brazilian", "W:Wb6:Bc7,e7"), {"b6xf6"}).fen(), "B:Wf6:B");
}

TEST(Draughts, AKingLandsWhereItCanGoOn) {
  EXPECT_THAT(moves_at("russian", "W:WKa1:Bc3"),
              ElementsAre("a1:d4", "a1:e5", "a1:f6", "a1:g7", "a1:h8"));
  EXPECT_THAT(moves_at("russian", "W:WKa1:Bc3,g3"), ElementsAre("a1:h2"));
}

TEST(Draughts, TakenPiecesBlockUntilTheMoveEnds) {
  // The Turkish stroke: d4 still stands when the king comes back to e3, and shields nothing else.
  const Position after = play(from_fen("russian", "W:WKa1:Bc3,e7,c7,b4,d2"), {"a1:f6:d8:a5"});
  EXPECT_EQ(after.fen(), "B:WKa5:Bb4,d2");
}

TEST(Draughts, CapturesWithTheSameEndsAndVictimsAreOneMove) {
  const Position ring = from_fen("international", "W:W38:B22,23,32,33");
  ASSERT_THAT(ring.legal_moves(), SizeIs(1));
  EXPECT_EQ(ring.decide("38x27x18x29x38").value(), ring.decide("38x29x18x27x38").value());
  EXPECT_EQ(play(ring, {"38x38"}).fen(), "B:W38:B");
}

TEST(Draughts, LandingSquaresAreWrittenOnlyWhereTheyAreNeeded) {
  const std::string_view fen = "W:WK2:B8,15,22,28,42";
  EXPECT_THAT(moves_at("international", fen), ElementsAre("2x13x31x48", "2x19x37x48"));
  const Position position = from_fen("international", fen);
  EXPECT_EQ(verdict_on(position, "2x48"), "ambiguous move");
  EXPECT_EQ(play(position, {"2x19x48"}).fen(), "B:WK48:B15,22");
  EXPECT_EQ(play(position, {"2x48#1"}).fen(), "B:WK48:B15,28");
}

TEST(Draughts, ASideWithNoMoveHasLost) {
  const Position end = play(from_fen("international", "W:W28:B23"), {"28x19"});
  EXPECT_EQ(end.outcome(), Outcome::one_nil);
  EXPECT_EQ(verdict_on(end, "1-6"), "move after the end");
}

TEST(Draughts, TheContentTellsTheKind) {
  const Read read = read_all(
      "1. 32-28 19-23 2-0\n\n1. 11-15 23-19 *\n\n[GameType \"25\"] 1. c3-d4 *\n\n"
      "[GameType \"26\"] 1. c3-d4 *\n\n[FEN \"W:W28:B1\"] 1. 28-22 1- 6 *\n\n1. e4 *\n");
  std::vector<std::string_view> kinds;
  kinds.reserve(read.games.size());
  for (const Record& game : read.games) kinds.push_back(game.kind().name());
  EXPECT_THAT(kinds, ElementsAre("international", "checkers", "russian", "brazilian",
                                 "international", "chess"));
}

TEST(Draughts, AKindThatIsNotPlayedIsNeverStoredAsAnother) {
  for (const std::string tag :
       {"GameType \"40\"", "Variant \"Frisian\"", "GameType \"20,B,10,10,N1,0\""})
    EXPECT_THAT(read_all("[" + tag + "] 1. 32-28 *").refusals,
                ElementsAre(HasSubstr(tag + " is not a game")));
  EXPECT_THAT(read_all("1. c3-d4 f6-g5 *").refusals,
              ElementsAre(HasSubstr("russian or brazilian; say which with ‹game›")));
  EXPECT_THAT(read_all("[GameType \"25\"] 1. c3-d4 *", {.game = kind_named("brazilian")}).refusals,
              ElementsAre(HasSubstr("says that it is russian, not brazilian")));
}

TEST(Draughts, InternationalResultsAreWrittenOutOfTwo) {
  std::string text;
  write_archive_game(read_one("1. 32-28 1/2-1/2"), text);
  EXPECT_THAT(text, ::testing::AllOf(HasSubstr("[Result \"1-1\"]"), HasSubstr("[GameType \"20\"]"),
                                     HasSubstr("32-28 1-1")));
}

}  // namespace
}  // namespace boardlog::testing
