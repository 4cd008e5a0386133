#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

const Position messenger_start =
    from_fen("messenger", "rnmqkmnr/pppppppp/8/8/8/8/PPPPPPPP/RNMQKMNR w");

Position white_to_move(std::string_view diagram) { return from_ranks("messenger", diagram, "w"); }

TEST(Messenger, PathCounts) {
  EXPECT_EQ(messenger_start, kind_named("messenger").start());
  EXPECT_THAT((std::vector{count_paths(messenger_start, 1), count_paths(messenger_start, 2),
                           count_paths(messenger_start, 3), count_paths(messenger_start, 4)}),
              ElementsAre(20, 400, 8890, 196796));
}

TEST(Messenger, EachPlainFaultNamesItsRule) {
  EXPECT_EQ(verdict_on(messenger_start, "e4 e5"), "empty square");
  EXPECT_EQ(verdict_on(messenger_start, "e7 e5"), "wrong side");
  EXPECT_EQ(verdict_on(messenger_start, "e2 e2"), "same square");
  EXPECT_EQ(verdict_on(messenger_start, "d1 d2"), "own piece in the way");
  EXPECT_EQ(verdict_on(messenger_start, "a1 a3"), "path blocked");
  EXPECT_EQ(verdict_on(messenger_start, "b1 b3"), "not how the piece moves");
  EXPECT_EQ(verdict_on(messenger_start, "e2 e9"), "off the board");
  EXPECT_EQ(verdict_on(messenger_start, "i2 i4"), "off the board");
  EXPECT_EQ(verdict_on(messenger_start, "e2 e"), "unreadable move");
}

TEST(Messenger, AnEnemyMessengerFreezesItsNeighboursKingsAndMessengersToo) {
  const Position position = white_to_move(R"(
      ....k...
      ........
      ........
      ..Q.....
      ..Km....
      ....M...
      ........
      .......R)");
  for (const auto* move : {"c5 d4", "c4 b4", "e3 f4"})
    EXPECT_EQ(verdict_on(position, move), "frozen piece");
  EXPECT_EQ(position.decide("c5 c6").error().message(),
            "the queen on c5 is frozen by the messenger on d4");
  EXPECT_EQ(verdict_on(play(position, {"h1 h2"}), "d4 e5"), "frozen piece");
}

TEST(Messenger, OnlyTheStartingSquareFreezes) {
  const Position position = white_to_move(R"(
      ....k...
      ........
      ........
      ........
      R..m....
      ........
      ........
      K.R.....)");
  for (const auto* move : {"c1 c8", "c1 c3", "a4 d4"})
    EXPECT_EQ(verdict_on(position, move), "legal");
  EXPECT_EQ(position.describe(*position.decide("c1 c3")), "rook to c3, is frozen there");
}

TEST(Messenger, AMessengerSlidesButNeverCaptures) {
  const Position position = play(messenger_start, {"e2 e4", "b7 b5"});
  EXPECT_EQ(verdict_on(position, "f1 b5"), "messenger captures");
  EXPECT_EQ(verdict_on(position, "f1 a6"), "path blocked");
  EXPECT_EQ(position.describe(*position.decide("f1 c4")), "messenger to c4, froze the pawn on b5");
}

TEST(Messenger, PawnsHaveNoEnPassantAndNoPromotion) {
  const Position position = white_to_move(R"(
      ....k...
      P..p....
      ........
      ....P...
      ........
      ......n.
      ......PP
      ....K..R)");
  const Position later = play(position, {"a7 a8", "d7 d5"});
  EXPECT_EQ(later.fen(), "P3k3/8/8/3pP3/8/6n1/6PP/4K2R w");
  EXPECT_EQ(verdict_on(later, "e5 d6"), "not how the piece moves");
  EXPECT_EQ(verdict_on(later, "e5 e7"), "not how the piece moves");
  EXPECT_EQ(verdict_on(later, "g2 g3"), "path blocked");
  EXPECT_EQ(verdict_on(later, "g2 g4"), "path blocked");
  EXPECT_EQ(verdict_on(later, "h2 g3"), "legal");
}

TEST(Messenger, ThereIsNoCastling) {
  EXPECT_EQ(verdict_on(from_fen("messenger", "4k3/8/8/8/8/8/8/4K2R w"), "e1 g1"),
            "not how the piece moves");
}

TEST(Messenger, ThereIsNoCheckAndTakingTheKingEndsTheGame) {
  const Position ended = play(messenger_start, {"e2 e4", "f7 f6", "d1 h5", "a7 a6", "h5 e8"});
  EXPECT_EQ(verdict_on(ended, "a6 a5"), "move after the end");
  EXPECT_THAT(ended.legal_moves(), IsEmpty());
  EXPECT_EQ(ended.judge(messenger_start),
            "RNMQQMNR\n.PPPP.PP\nP....P..\n........\n....P...\n........\nPPPP.PPP\nRNM.KMNR\n");
}

}  // namespace
}  // namespace boardlog::testing
