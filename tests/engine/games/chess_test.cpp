#include "engine/model/arrivals.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

Position chess_start() { return kind_named("chess").start(); }
Position at(std::string_view fen) { return from_fen("chess", fen); }
std::string read_as(const Position& position, std::string_view text) {
  const Decision move = position.decide(text);
  return move ? position.notate(*move) : std::string(move.error().rule->name);
}

TEST(Chess, PathCountsFromTheStart) {
  int depth = 0;
  for (const std::uint64_t paths : {20U, 400U, 8902U, 197281U, 4865609U})
    EXPECT_EQ(count_paths(chess_start(), ++depth), paths);
}

TEST(Chess, PathCountSixMovesDeep) { EXPECT_EQ(count_paths(chess_start(), 6), 119060324); }

TEST(Chess, PathCountsFromTheWellKnownPositions) {
  EXPECT_EQ(count_paths(at("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"), 4),
            4085603);
  EXPECT_EQ(count_paths(at("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"), 5), 674624);
  EXPECT_EQ(count_paths(at("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"), 4),
            422333);
  EXPECT_EQ(count_paths(at("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"), 4),
            2103487);
  EXPECT_EQ(count_paths(
                at("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10"), 4),
            3894594);
}

TEST(Chess, TheShortCutAcceptsOnlyWhatTheFullRulesDo) {
  using namespace chessboard;
  using chess::Chess;
  Random random(11);
  int accepted = 0;
  for (int game = 0; game < 12; ++game) {
    chess::State state = Chess::start();
    for (const Move played : random_game(chess_start(), 200, random).moves) {
      for (unsigned n = 0; n < 6 * 64; ++n) {
        const Chess::Written written{.to = Bitboard{1} << (n % 64),
                                     .piece = static_cast<Piece>(1 + n / 64)};
        const auto quick =
            chess::obvious_move(state, written.piece, written.from, first_of(written.to));
        if (!quick) continue;
        ++accepted;
        ASSERT_EQ(Chess::decide_fully(state, written), *quick) << Chess::to_fen(state);
      }
      state = Chess::reduce(state, played);
    }
  }
  EXPECT_GT(accepted, 10'000);
}

TEST(Chess, AKingMayNotBeLeftInCheckAndAPinnedPieceIsNoRival) {
  const Position position = from_ranks("chess", R"(
      ....k...
      ........
      ........
      ........
      .b......
      ..N.....
      ........
      ....K.N.)",
                                       "w - -");
  EXPECT_EQ(position.decide("Nd5").error().message(),
            "it leaves White's king in check from the bishop on b4");
  EXPECT_EQ(read_as(position, "Nge2"), "Ne2");
  EXPECT_EQ(read_as(position, "Nce2"), "king left in check");
}

TEST(Chess, AMoveThatTwoPiecesCanMakeIsAmbiguous) {
  const Position position = at("6k1/8/8/Q7/8/8/8/Q3Q2K w - -");
  EXPECT_EQ(read_as(position, "Qc3"), "ambiguous move");
  EXPECT_EQ(read_as(position, "a1c3"), "Qa1c3");
  EXPECT_EQ(read_as(position, "a5c3"), "Q5c3");
  EXPECT_EQ(read_as(position, "e1c3"), "Qec3");
}

TEST(Chess, CastlingNeedsItsRightAndAClearAndSafeWay) {
  const Position position = from_ranks("chess", R"(
      r...k..r
      ........
      ........
      ........
      ........
      .......b
      ........
      R...K..R)",
                                       "w KQkq -");
  EXPECT_THAT(position.decide("O-O").error().message(), HasSubstr("f1 is attacked"));
  EXPECT_EQ(play(position, {"O-O-O", "O-O"}).fen(), "r4rk1/8/8/8/8/7b/8/2KR3R w - - 2 2");
  EXPECT_THAT(play(position, {"Rxa8+", "Ke7", "Ra1", "Ke8"}).decide("O-O-O").error().message(),
              HasSubstr("no longer"));
  EXPECT_THAT(chess_start().decide("O-O").error().message(), HasSubstr("blocked"));
}

TEST(Chess, FenNamesEnPassantOnlyWhenTheCaptureIsLegal) {
  EXPECT_THAT(play(chess_start(), {"e4"}).fen(), HasSubstr("KQkq - 0 1"));
  const Position offered = play(chess_start(), {"e4", "a6", "e5", "d5"});
  EXPECT_THAT(offered.fen(), HasSubstr("KQkq d6 0 3"));
  EXPECT_EQ(offered.describe(*offered.decide("exd6 e.p.")),
            "pawn from e5 to d6, took the pawn en passant");
  EXPECT_EQ(verdict_on(play(offered, {"a3", "h6"}), "exd6"), "no piece can make the move");
  EXPECT_EQ(play(at("7k/3p4/8/K3P2r/8/8/8/8 b - -"), {"d5"}).fen(),
            "7k/8/8/K2pP2r/8/8/8/8 w - - 0 2");
}

TEST(Chess, APromotionMustBeNamedAndNothingElseMayBe) {
  const Position position = at("8/P6k/8/8/8/8/P7/K7 w - -");
  EXPECT_EQ(read_as(position, "a8"), "promotion");
  EXPECT_EQ(read_as(position, "a4=Q"), "promotion");
  EXPECT_EQ(read_as(position, "a8=K"), "unreadable move");
  for (const auto* text : {"a8=B", "a8B", "a7a8b", "a8(B)", "a8/B", "a8=♗"})
    EXPECT_EQ(read_as(position, text), "a8=B") << text;
}

TEST(Chess, NoMoveFollowsMate) {
  const Position position = play(chess_start(), {"f3", "e5", "g4"});
  EXPECT_EQ(read_as(position, "Qh4"), "Qh4#");
  EXPECT_EQ(verdict_on(play(position, {"Qh4"}), "a3"), "move after the end");
  EXPECT_EQ(at("7k/5Q2/8/8/8/8/8/K7 b - -").draw().status, "Stalemate");
}

TEST(Chess, MovesAreReadAsPeopleWriteThem) {
  for (const auto* text : {"Nf3", "Ngf3", "N1f3", "Ng1-f3", "g1f3", "G1-F3", "♘f3", "♞f3", "nf3",
                           "Nxf3+", "Nf3!?", "Ng1–f3"}) {
    EXPECT_EQ(read_as(chess_start(), text), "Nf3") << text;
  }
  const Position position = play(chess_start(), {"e4", "d5"});
  for (const auto* text : {"exd5", "ed5", "ed", "exd", "e4xd5", "e:d5", "Pexd5"})
    EXPECT_EQ(read_as(position, text), "exd5") << text;
  EXPECT_EQ(read_as(position, "d5"), "no piece can make the move");
  EXPECT_EQ(read_as(position, "bb5"), "no piece can make the move");
}

TEST(Chess, ForeignLettersAreRefusedByName) {
  for (const auto* text : {"Sf3", "Cf3", "Кf3", "e8=D"})
    EXPECT_EQ(verdict_on(chess_start(), text), "foreign piece letter");
}

TEST(Chess, ImpossibleFensAreRefused) {
  for (const auto* fen :
       {"8/8/8/8/8/8/8/K7 w - -", "P6k/8/8/8/8/8/8/K7 w - -", "7k/8/8/8/8/8/8/K6R w - -",
        "7k/8/8/8/8/8/8/K8 w - -", "7k/8/8/8/8/8/8/K7 x - -", "7k/8/8/8/8/8/8/K7 w - - x 1"}) {
    EXPECT_FALSE(kind_named("chess").from_fen(fen)) << fen;
  }
  EXPECT_THAT(kind_named("chess")
                  .from_fen("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1")
                  .error()
                  .message,
              HasSubstr("chess960"));
  EXPECT_EQ(at("6k1/8/8/8/8/8/8/4K2R b KQkq -").fen(), "6k1/8/8/8/8/8/8/4K2R b K - 0 1");
}

TEST(Chess, CountersDoNotTellPositionsApartButRightsDo) {
  EXPECT_TRUE(are_same(play(chess_start(), {"Nf3", "Nf6", "Ng1", "Ng8"}), chess_start()));
  EXPECT_FALSE(are_same(play(chess_start(), {"Nf3", "Nf6", "Rg1", "Ng8", "Rh1", "Nf6"}),
                        play(chess_start(), {"Nf3", "Nf6"})));
}

}  // namespace
}  // namespace boardlog::testing
