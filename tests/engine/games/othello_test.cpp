#include "engine/logs/archive_writer.hpp"
#include "engine/model/move_tree.hpp"
#include "engine/query/typed_line.hpp"
#include "engine/repair.hpp"
#include "engine/text/ascii.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

/// Black then has no move.
constexpr std::string_view up_to_a_pass = "1. D3 C3 2. B3 B2 3. F5 A3 4. A1 C1 ";
constexpr std::string_view wipeout = "e6f4e3f6g5d6e7f5c5";

GameKind othello_kind() { return kind_named("othello"); }

/// Eight rows of letters and dots, from the top.
Position othello_board(std::string_view diagram, std::string_view side) {
  Arrangement discs{.to_move = side == "b" ? Side::first : Side::second};
  for (const char letter : diagram) {
    if (!is_space(letter)) discs.letters.emplace_back(letter == '.' ? 0U : 1U, letter);
  }
  return othello_kind().from_pieces(discs).value();
}

std::string spelled_moves(const Record& game) {
  std::string text;
  for (const Move move : game.moves) text += (text.empty() ? "" : " ") + game.kind().spell(move);
  return text;
}

std::string as_othello_pgn(const Record& game) {
  std::string text;
  write_archive_game(game, text);
  return text;
}

TEST(Othello, PathCountsAreThePublishedOnes) {
  constexpr std::array<std::uint64_t, 7> counts{4, 12, 56, 244, 1396, 8200, 55092};
  for (std::size_t depth = 0; depth < counts.size(); ++depth)
    EXPECT_EQ(count_paths(othello_kind().start(), static_cast<int>(depth) + 1), counts[depth]);
  EXPECT_EQ(othello_kind().start().fen(), "8/8/8/3wb3/3bw3/8/8/8 b");
}

TEST(Othello, ADiscTurnsEveryLineThatItEnclosesAndNoOther) {
  const Position before = othello_board(R"(b..b....
                                                   .w.w.w..
                                                   ..www...
                                                   bww.wwww
                                                   ..www...
                                                   .b...w..
                                                   ...b..b.
                                                   ........)",
                                        "b");
  EXPECT_EQ(play(before, {"d4"}), othello_board(R"(b..b....
                                                           .b.b.w..
                                                           ..bbw...
                                                           bbbbwwww
                                                           ..bwb...
                                                           .b...b..
                                                           ...b..b.
                                                           ........)",
                                                "w"));
  EXPECT_EQ(before.describe(*before.decide("D4")),
            "disc on d4, turned b2, d2, c3, d3, b4, c4, c5, e5 and f6");
}

TEST(Othello, EachRuleHasItsName) {
  const Position start = othello_kind().start();
  EXPECT_EQ(verdict_on(start, "d4"), "occupied square");
  EXPECT_EQ(verdict_on(start, "e3"), "nothing to turn");
  EXPECT_EQ(verdict_on(start, "i9"), "off the board");
  EXPECT_EQ(verdict_on(start, "pass"), "needless pass");
  const Position stuck = read_one(up_to_a_pass).final_position();
  EXPECT_EQ(verdict_on(stuck, "e3"), "forced pass");
  EXPECT_EQ(verdict_on(stuck, "PA"), "legal");
  EXPECT_EQ(verdict_on(read_one(wipeout).final_position(), "pass"), "move after the end");
}

TEST(Othello, TheWinnerGetsTheEmptySquares) {
  EXPECT_EQ(result_of(read_one(wipeout)), "64-0");
  EXPECT_EQ(from_fen("othello", "b7/8/8/8/8/8/8/6ww b").score(), "1-63");
  EXPECT_EQ(from_fen("othello", "b7/8/8/8/8/8/8/7w b").score(), "32-32");
  EXPECT_EQ(othello_kind().start().score(), "");
}

TEST(Othello, AResultIsBlacksDiscsAndThenWhites) {
  const auto outcome = [](const std::string& result) {
    return outcome_of(read_one("[Result \"" + result + "\"] 1. F5 D6"));
  };
  EXPECT_EQ(outcome("33-31"), Outcome::one_nil);
  EXPECT_EQ(outcome("0-64"), Outcome::nil_one);
  EXPECT_EQ(outcome("30 - 30"), Outcome::draw);
  EXPECT_EQ(outcome("0-1"), Outcome::nil_one);
  EXPECT_EQ(outcome("40-40"), Outcome::unknown);
  EXPECT_EQ(read_one("1. f5 d6 2. c3 20-44\n\n").tags["Result"], "20-44");
  EXPECT_THAT(read_all("[Result \"20-44\"]\n" + std::string(wipeout)).warnings,
              ElementsAre(HasSubstr("the board shows 64-0")));
}

TEST(Othello, APassIsPutInAndNotesStayWithTheirMoves) {
  const Read read = read_all(std::string(up_to_a_pass) + "{Stuck} 5. E3 {Again} (F6) D2 *");
  const Record& game = read.games.at(0);
  EXPECT_THAT(read.warnings, IsEmpty());
  EXPECT_EQ(spelled_moves(game), "d3 c3 b3 b2 f5 a3 a1 c1 pass e3 d2");
  EXPECT_EQ(game.notes.lines(), "8 c Stuck\n10 c Again\n10 (\n10 m f6\n10 )\n");
  EXPECT_EQ(read_one(std::string(up_to_a_pass) + "5. pass E3 6. D2").moves, game.moves);
  EXPECT_THAT(read_all(std::string(up_to_a_pass) + "5... E3 6. D2").warnings, IsEmpty());
  EXPECT_THAT(read_all(std::string(up_to_a_pass) + "5. E3 H8").refusals,
              ElementsAre(HasSubstr("move 11 \"H8\": Black's disc on h8")));
}

TEST(Othello, APassMayBeLeftOutOfAVariationOrATypedLine) {
  EXPECT_EQ(read_one("1. D3 C3 2. B3 B2 3. F5 A3 4. A1 B1 (C1 E3) *").notes.lines(),
            "8 (\n8 m c1\n8 m pass\n8 m e3\n8 )\n");
  const std::vector<std::string> typed{"d3c3b3b2", "f5 a3 a1 c1", "e3"};
  EXPECT_EQ(spelled_moves(read_line(othello_kind().start(), typed).value()),
            "d3 c3 b3 b2 f5 a3 a1 c1 pass e3");
}

TEST(Othello, ItIsToldFromChessGameByGame) {
  const std::vector<std::pair<std::string, std::string>> games{
      {"[Event \"a\"]\n1. c4 c5 *", "chess"},
      {"[Event \"a\"]\n1. C4 C5", "othello"},
      {"[Event \"a\"]\n1. c4 c5 *", "chess"},
      {"[Event \"a\"] [Result \"33-31\"]\n1. c4 c5", "othello"},
      {"[Event \"a\"]\n1. c4 c5 33-31", "othello"},
      {"[Event \"a\"]\n1. c4 e3 2. f4 c5 *", "othello"},
      {"[Event \"a\"] [Variant \"Reversi\"]\n1. d3 *", "othello"},
      {"[Event \"a\"]\n1. d3 *", "chess"},
      {"[Event \"a\"] [FEN \"8/8/8/3wb3/3bw3/8/8/8 w\"]\n1... e3 *", "othello"},
      {"[Event \"a\"]\n1. f5d6c3 *", "othello"},
      {"F5D6C3D3\nf5f6e6 40-24", "othello othello"},
      {"1. e4 e5 *", "chess"}};
  std::string text;
  std::string expected;
  for (const auto& [game, kinds] : games) {
    text += game + "\n\n";
    expected += kinds + ' ';
  }
  const Read read = read_all(text);
  std::string told;
  for (const Record& game : read.games) told.append(game.kind().name()) += ' ';
  EXPECT_EQ(told, expected);
  EXPECT_THAT(read.refusals, IsEmpty());
}

TEST(Othello, AFaultIsNotTakenForTheOtherGame) {
  EXPECT_THAT(read_all("1. d3 e3 *").games, IsEmpty());
  EXPECT_THAT(read_all("1. f5 *").games, IsEmpty());
  EXPECT_THAT(read_all("[Result \"33-31\"] 1. c4 e5").refusals,
              ElementsAre(HasSubstr("e5 already holds a disc")));
  EXPECT_THAT(read_all("f5d6c3x3c4\n").refusals, ElementsAre(HasSubstr("move 4 \"x3\"")));
}

TEST(Othello, AnExportHasCapitalsAndNoPasses) {
  EXPECT_THAT(as_othello_pgn(read_one(std::string(up_to_a_pass) + "5. pass E3 6. D2 20-44")),
              ::testing::AllOf(HasSubstr("[Result \"20-44\"]\n\n"),
                               HasSubstr("4. A1 C1 5. E3 D2 20-44\n")));
}

TEST(Othello, AnExportAddsNoTagToAGameWithAResult) {
  const Record game = read_one(R"([Event "a"] [Black "Ada"] [Result "33-31"] 1. F5)");
  EXPECT_EQ(read_one(as_othello_pgn(game)), game);
}

TEST(Othello, AnExportReadsBackUnchanged) {
  Random random(25);
  std::size_t passes = 0;
  for (int n = 0; n < 150; ++n) {
    Record game = random_game(othello_kind(), n % 2 == 0 ? 70 : random.below(64), random);
    for (std::size_t after = 1; after <= game.moves.size(); ++after) {
      const bool is_pass = game.kind().spell(game.moves[after - 1]) == "pass";
      passes += is_pass ? 1 : 0;
      if (random.below(is_pass ? 3 : 15) == 0) game.notes.add({after, Note::Kind::comment, "Hm"});
      if (random.below(30) > 0) continue;
      game.notes.add({after, Note::Kind::open, ""});
      for (const Move move : random_game(game.position_at(after - 1), 12, random).moves)
        game.notes.add({after, Note::Kind::move, game.kind().spell(move)});
      game.notes.add({after, Note::Kind::close, ""});
    }
    const std::string text = as_othello_pgn(game);
    const Read read = read_all(text);
    ASSERT_THAT(read.warnings, IsEmpty()) << text;
    ASSERT_EQ(read.games.at(0).kind(), game.kind()) << text;
    ASSERT_EQ(read.games.at(0).moves, game.moves) << text;
    ASSERT_EQ(read.games.at(0).notes.lines(), game.notes.lines()) << text;
    ASSERT_EQ(as_othello_pgn(read.games.at(0)), text);
  }
  EXPECT_GT(passes, 10);
}

TEST(Othello, SkimmingFindsTheGamesThatReadingDoes) {
  std::string text;
  for (const std::string end : {"D6", "D6 33-31", "D6 {C3", "D6\n\n1. F5", "D6 2. C3d3", "D6 *"})
    text += "[Event \"a\"]\n1. F5 " + end + "\n\n";
  const auto games_in = [&](bool leaves_moves) {
    std::string games;
    LogReader reader(source_of(text), {.leaves_moves = leaves_moves});
    for (WrittenGame game; reader.next(game); games += '\n') {
      finish_reading(game);
      games.append(game.kind.name()).append(trim(game.text)).append(game.result);
      games += std::to_string(game.moves.size());
    }
    return games;
  };
  EXPECT_EQ(games_in(true), games_in(false));
}

TEST(Othello, RepairMendsAMoveOnEitherSideOfAPass) {
  const std::string sound = std::string(up_to_a_pass) + "5. E3 D2 6. E1 *";
  for (const auto& [was, slip, meant] :
       {std::tuple("B2", "G2", "b2"), {"E3", "E8", "e3"}, {"D2", "D_", "d2"}, {"D3", "??", "d3"}}) {
    const std::string text = std::string(sound).replace(sound.find(was), 2, slip);
    const WrittenGame game = first_written(text, {.marks_gaps = true});
    const Repair found = repair(game);
    const auto right = std::ranges::find_if(found.readings, [&](const Reading& reading) {
      return reading.record.moves == read_one(sound).moves;
    });
    ASSERT_NE(right, found.readings.end()) << text;
    EXPECT_EQ(right->edits.at(0).now, meant);
    EXPECT_EQ(read_one(mended_text(game, *right)).moves, right->record.moves);
  }
}

}  // namespace
}  // namespace boardlog::testing
