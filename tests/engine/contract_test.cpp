#include <set>

#include "engine/core/hash.hpp"
#include "engine/drawing/svg.hpp"
#include "engine/model/arrivals.hpp"
#include "storage/projections/snapshots.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

/// What every game must do.
class Contract : public ForEachGame {
 protected:
  /// Visits each position of some random games, with the move played there.
  template <class Visitor>
  static void for_random_moves(int games, Visitor visit) {
    Random random(7);
    for (int n = 0; n < games && !HasFailure(); ++n) {
      Position position = kind().start();
      for (const Move move : random_game(kind(), 200, random).moves) {
        visit(position, move);
        position = position.after(move);
      }
    }
  }
};
FOR_EACH_GAME(Contract);

TEST_P(Contract, NotationAndSpellingReadBackAsTheMove) {
  for_random_moves(10, [](const Position& position, Move) {
    for (const Move move : position.legal_moves()) {
      ASSERT_EQ(position.decide(position.notate(move)), move)
          << position.fen() << ' ' << position.notate(move);
      ASSERT_EQ(position.decide(kind().spell(move)), move)
          << position.fen() << ' ' << kind().spell(move);
    }
  });
}

TEST_P(Contract, ExactlyTheLegalMovesAreAccepted) {
  std::vector<std::pair<Move, std::string>> spellings;
  // Leaves out the null move, which is never listed, and most rare choices among captures.
  for (const Move move : kind().all_moves()) {
    if (code_of(move) < 0x7000 && spellings.size() < 8000)
      spellings.emplace_back(move, kind().spell(move));
  }
  for_random_moves(1, [&](const Position& position, Move) {
    const std::vector<Move> legal = position.legal_moves();
    std::set<Move> accepted;
    for (const auto& [move, text] : spellings) {
      if (const Decision decision = position.decide(text)) accepted.insert(*decision);
    }
    ASSERT_EQ(accepted, std::set(legal.begin(), legal.end())) << position.fen();
  });
}

TEST_P(Contract, EachCodeHasItsOwnSpelling) {
  std::set<std::string> spellings;
  for (const Move move : kind().all_moves()) spellings.insert(kind().spell(move));
  EXPECT_EQ(spellings.size(), kind().all_moves().size());
}

// Databases hold move codes and position hashes. If this fails, old files would be misread.
TEST_P(Contract, StoredCodesAndHashesNeverChange) {
  const std::map<std::string, std::pair<std::uint64_t, std::uint32_t>> pinned{
      {"messenger", {15834828272945759123U, 1899476784}},
      {"chess", {4819046859247866846U, 1217362600}},
      {"checkers", {2586175010856688759U, 2495704156}},
      {"othello", {3358836984617073759U, 810731520}},
      {"yut", {15783042820719083609U, 1871162585}},
      {"chess960", {4819046859247866846U, 1217362600}},
      {"international", {15255283516778830588U, 913266260}},
      {"russian", {7030151750155327595U, 1448208727}},
      {"go", {3802395791227995841U, 78337384}},
      {"brazilian", {7030151750155327595U, 1448208727}}};
  std::uint64_t codes = 0;
  for (const Move move : kind().all_moves()) {
    if (kind().spell(move) != "--") codes += hash_bytes(kind().spell(move), code_of(move));
  }
  EXPECT_EQ(kind_named("chess").spell(move_from_code(0x7000)), "--");
  ASSERT_TRUE(pinned.contains(GetParam()))
      << "pin the new game: " << codes << ' ' << hash_of(kind().start());
  EXPECT_EQ(std::pair(codes, hash_of(kind().start())), pinned.at(GetParam()));
}

TEST_P(Contract, FenReadsBackAsThePosition) {
  for_random_moves(30, [](const Position& position, Move move) {
    ASSERT_EQ(from_fen(GetParam(), position.after(move).fen()), position.after(move));
  });
}

TEST_P(Contract, NonsenseIsRefused) {
  for (const std::string_view text :
       {"", " ", "?", "hello", "\xff\xfe", "1", "e", "////////", ",,,,,,,", "B:W:B:W"}) {
    EXPECT_FALSE(kind().start().decide(text)) << text;
    EXPECT_FALSE(kind().from_fen(text)) << text;
  }
}

TEST_P(Contract, ASnapshotPlusTheRestEqualsAFullReplay) {
  Random random(3);
  for (int n = 0; n < 40; ++n) {
    const Record game = random_game(kind(), 150, random);
    const std::size_t cut = random.below(game.moves.size() + 1);
    const auto loaded = load_position(kind(), save_position(game.position_at(cut)));
    ASSERT_TRUE(loaded);
    ASSERT_EQ(loaded->after(std::span(game.moves).subspan(cut)), game.final_position());
  }
  EXPECT_FALSE(load_position(kind(), "0 99 1 2 3 4 5 6 7 8 9"));
  EXPECT_FALSE(load_position(kind(), "junk"));
}

TEST_P(Contract, PicturesShareTheirCellsAndMarkTheLastMove) {
  const Picture first = kind().start().draw();
  EXPECT_EQ(std::ranges::count(first.cells, true, &Picture::Cell::marked), 0);
  for_random_moves(2, [&](const Position& position, Move move) {
    const Picture picture = position.after(move).draw(move);
    ASSERT_EQ(picture.cells.size(), first.cells.size());
    ASSERT_EQ(std::ranges::any_of(picture.cells, &Picture::Cell::marked),
              !position.touches(move).empty());
    ASSERT_THAT(picture.status, Not(IsEmpty()));
    ASSERT_THAT(position.describe(move), Not(IsEmpty()));
    for (const Picture::Piece& piece : picture.pieces) ASSERT_LT(piece.cell, picture.cells.size());
  });
}

TEST_P(Contract, SvgDrawsEachPieceAndKeepsUsersTextAsText) {
  const Picture picture = kind().start().draw();
  const std::string svg = svg_document(picture, "<script>&\"\x1b", "</svg>");
  std::size_t uses = 0;
  for (auto at = svg.find("<use "); at != std::string::npos; at = svg.find("<use ", at + 1)) ++uses;
  EXPECT_EQ(uses, picture.pieces.size());
  EXPECT_THAT(svg, HasSubstr("&#60;script&#62;&#38;&#34;\\x1b"));
  EXPECT_EQ(svg.find("</svg>"), svg.size() - 7);
}

}  // namespace
}  // namespace boardlog::testing
