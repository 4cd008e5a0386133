// Logs that could be taken for another game, result or text than their writer meant.

#include "engine/logs/archive_writer.hpp"
#include "engine/logs/json_lines.hpp"
#include "engine/query/openings.hpp"
#include "engine/query/pattern.hpp"
#include "storage/model/sameness.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

std::string archive_text(const Record& game) {
  std::string text;
  write_archive_game(game, text);
  return text;
}

std::string with_result(const std::string& result, const std::string& rest) {
  return "[Result \"" + result + "\"]\n" + rest;
}

Record commented(const std::string& comment) { return read_one("1. e4 {" + comment + "} e5 *"); }

TEST(BareMoves, ThoseThatAreLegalInTwoGamesNeedTheirGameNamed) {
  for (const auto* text : {"e2e4\ne7e5\n", "e2-e4\r\ne7-e5", "e2e4\ne7e5\ne4e6\n"}) {
    const Read read = read_all(text);
    EXPECT_THAT(read.games, IsEmpty()) << text;
    EXPECT_THAT(read.refusals, ElementsAre(HasSubstr("‹game›"))) << text;
  }
  EXPECT_THAT(read_all("e2e4\ne7e5\n", {.game = kind_named("messenger")}).games, SizeIs(1));
}

TEST(BareMoves, ACountASpaceOrAMoveOfOneGameTellsWhich) {
  for (const auto* text : {"2\ne2e4\ne7e5\n", "e2 e4\ne7 e5\n", "e2e4\nf7f6\nd1h5\na7a6\n"})
    EXPECT_EQ(read_one(text).kind().name(), "messenger") << text;
  EXPECT_EQ(read_one("e2e4\ne7e5\ng1f3\nb8c6\nf1c4\ng8f6\ne1g1\n"),
            read_one("1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O"));
}

TEST(SmallDraughts, NumbersAndLoneFilesNameTheSameSquares) {
  for (const std::string type : {"25", "26", "25,W,8,8,N2,0"}) {
    const std::string tag = "[GameType \"" + type + "\"] ";
    const Record lettered = read_one(tag + "1. c3-d4 f6-e5 2. d4:f6 g7:e5 *");
    for (const auto* rest : {"1. 22-18 11-15 2. 18x11 8x15 *", "1. cd4 fe5 2. d:f6 g:e5 *",
                             "[FEN \"W:W21-32:B1-12\"] 1. c3-d4 f6-e5 2. d4:f6 g7:e5 *"})
      EXPECT_EQ(read_one(tag + rest).final_position(), lettered.final_position()) << rest;
    EXPECT_THAT(archive_text(lettered), Not(HasSubstr(",N2")));
  }
}

TEST(SmallDraughts, ALoneFileMustLeaveOneMove) {
  const Position position = from_fen("russian", "W:Wc3,Kc5:Bh8");
  EXPECT_EQ(verdict_on(position, "cd4"), "ambiguous move");
  EXPECT_EQ(verdict_on(position, "cd6"), "legal");
  EXPECT_EQ(verdict_on(position, "ed4"), "not how the piece moves");
}

TEST(SmallDraughts, WithNoTagNumbersAreCheckersAndLettersNeedAName) {
  const std::string start = "[FEN \"W:W21-32:B1-12\"] ";
  EXPECT_EQ(read_one(start + "1. 22-18 *").kind().name(), "checkers");
  EXPECT_THAT(read_all(start + "1. c3-d4 *").refusals, ElementsAre(HasSubstr("‹game›")));
}

TEST(Export, AKingThatGoesStraightOnStopsJustBehindItsVictim) {
  const Record game =
      read_one(R"([GameType "20"] [FEN "W:WK47:B14,19,29,31,42"] 1. 47x33x24x13x36 *)");
  EXPECT_THAT(archive_text(game), HasSubstr("1. 47x38x24x13x36 *"));
  EXPECT_EQ(read_one(archive_text(game)).moves, game.moves);
}

TEST(MoveNumbers, MayBeginAtZero) {
  EXPECT_THAT(
      read_one("[FEN \"6k1/5pp1/7p/8/8/8/8/R3K3 w - - 0 0\"]\n0. Ra8+ (0. Ra7) Kh7\n1. Rb8 *")
          .moves,
      SizeIs(3));
  EXPECT_EQ(read_one("[Event \"e\"] 0.5-0.5").tags["Result"], "1/2-1/2");
}

TEST(OddResults, EndTheMovesAndComeBackFromAnExport) {
  for (const std::string result :
       {"1/2-0", "0-1/2", "+/-", "-/+", "+:-", "+--", "--+", "-/-", "1F-0F", "0-0", "1:0", "4-6",
        "1-9", "10-0", "1+ - 1-", "1 1/2 - 1/2", "1.01-0.99", "adjourned"}) {
    for (const std::string moves : {"1. e4 e5 ", "[GameType \"20\"] 1. 32-28 19-23\n"}) {
      const std::string text = with_result(result, moves + result + " {Why.}\n\n");
      const Read read = read_all(text + text);
      ASSERT_THAT(read.games, SizeIs(2)) << text;
      EXPECT_THAT(read.warnings, IsEmpty()) << text;
      EXPECT_EQ(read.games[0].notes.lines(), "2 c Why.\n") << text;
      const Record again = read_one(archive_text(read.games[0]));
      EXPECT_EQ(again.tags["Result"], result);
      EXPECT_EQ(archive_text(again), archive_text(read.games[0]));
    }
  }
}

TEST(OddResults, BecomeTheTagWhereTheyCanBeNothingElse) {
  for (const std::string result : {"1/2-0", "+:-", "1F-0F", "1+ - 1-", "4-6"})
    EXPECT_EQ(read_one("1. e4 e5 " + result).tags["Result"], result);
  EXPECT_EQ(read_one("[White \"Ann\"]\n\n+/-\n").tags["Result"], "+/-");
}

TEST(OddResults, AMoveOrGlyphThatLooksLikeOneStaysWhatItIs) {
  EXPECT_EQ(read_one(with_result("1-0", "1. e4 +/-")).notes.lines(), "1 g 16\n");
  EXPECT_EQ(read_one(with_result("+/-", "1. e4 +/- e5 +/-")).notes.lines(), "1 g 16\n");
  const std::string start = R"([GameType "20"] [FEN "B:W50:B2"] )";
  EXPECT_THAT(read_one(with_result("0-2", start + "2-8")).moves, SizeIs(1));
  for (const auto* moves : {"2-8 *", "2-8 2-8", "1... 2-8"})
    EXPECT_THAT(read_one(with_result("2-8", start + moves)).moves, SizeIs(1)) << moves;
  EXPECT_THAT(read_one(with_result("0-0", "1. e4 e5 2. Nf3 a6 3. Bc4 a5 4. 0-0")).moves, SizeIs(7));
}

TEST(OddResults, AnExportHasOnlyWhatItsStandardAllows) {
  EXPECT_THAT(archive_text(read_one(with_result("+/-", "1. e4"))),
              ::testing::EndsWith("[Result \"1-0\"]\n[ResultText \"+/-\"]\n\n1. e4 1-0\n\n"));
  EXPECT_THAT(archive_text(read_one(with_result("1/2-0", "1. e4"))),
              ::testing::EndsWith("[Result \"*\"]\n[ResultText \"1/2-0\"]\n\n1. e4 *\n\n"));
  EXPECT_THAT(
      archive_text(read_one(with_result("1+ - 1-", "[ResultFormat \"Plus draw\"] 1. 32-28"))),
      ::testing::AllOf(HasSubstr("[Result \"1+ - 1-\"]"), HasSubstr("1. 32-28 *")));
  // Another program has corrected the result.
  EXPECT_EQ(read_one(with_result("0-1", "[ResultText \"+/-\"] 1. e4 0-1")).tags["Result"], "0-1");
}

TEST(Comments, KeepParagraphsAndListsButNotWrapping) {
  const std::vector<std::pair<std::string, std::string>> comments{
      {"One.\r\n \r\n\r\nTwo\r\nlines.", "One.\n\nTwo lines."},
      {"Plans\n- a long\n  one\n- b", "Plans\n- a long one\n- b"},
      {"•\u00a0x\n•\u00a0y", "•\u00a0x\n•\u00a0y"},
      {"1. Develop\n2. Castle", "1. Develop\n2. Castle"},
      {"Either\na) 3. d4\nb) 3. c3", "Either\na) 3. d4\nb) 3. c3"},
      {"Better:\n12. Nf3 e5\n13. O-O", "Better: 12. Nf3 e5 13. O-O"},
      {"As in Orlin\n- Vask", "As in Orlin - Vask"},
      {"[%clk\n\n0:01:00]", "[%clk 0:01:00]"}};
  for (const auto& [written, kept] : comments)
    EXPECT_EQ(commented(written).notes.begin()->text, kept);
}

TEST(Comments, ComeBackFromEveryExportAsTheyWere) {
  const std::vector<std::string> words{"-", "*", "1.", "a)", "Then", "so:", "Nf3", "%", "[%x", "]"};
  const std::vector<std::string> gaps{" ", " ", " ", " ", " ", " ", "\n", "\n\n"};
  Random random(7);
  for (int round = 0; round < 300; ++round) {
    std::string comment;
    for (int n = 0; n < 60; ++n) comment += random.pick(words) + random.pick(gaps);
    const Record game = commented(comment);
    std::string json;
    write_json_game(game, json);
    EXPECT_EQ(read_one(json).notes.lines(), game.notes.lines());
    EXPECT_EQ(read_one(archive_text(game)).notes.lines(), game.notes.lines());
  }
}

TEST(Comments, NoBreakMakesTwoGamesDiffer) {
  const Record broken = commented("One.\n\nTwo:\n- a\n- b");
  const Record joined = commented("One. Two: - a - b");
  EXPECT_NE(broken.notes, joined.notes);
  EXPECT_TRUE(are_duplicates(broken, joined));
  EXPECT_EQ(digest_of(broken), digest_of(joined));
  EXPECT_EQ(wide_digest_of(broken), wide_digest_of(joined));
}

TEST(JsonLines, NullIsAnAbsentFieldAndAWholeFractionANumber) {
  EXPECT_EQ(read_one(R"({"id":1.0,"game":"chess","start":null,"inferred":0.0,"moves":["e4"],)"
                     R"("tags":{"Site":null,"WhiteElo":2700.0,"Round":3.1},"partial":null,)"
                     R"("notes":[{"after":1.0,"comment":null,"glyph":3.0,"variation":null}]})"),
            read_one(R"([WhiteElo "2700"] [Round "3.1"] 1. e4!!)"));
  for (const auto* rest : {R"([null]})", R"(["e4"],"notes":[{"after":0.5,"glyph":1}]})"})
    EXPECT_THAT(read_all(std::string(R"({"game":"chess","moves":)") + rest).refusals, SizeIs(1));
}

TEST(Pattern, AGlyphOnTheNextMoveMustBeInTheRecord) {
  const Record game = read_one("1. e4! (1. d4 $4) f5 2. Qh5+?? $18 *");
  const auto find = [&](std::string_view text) {
    return Pattern::read(game.kind(), text).value().find_in(game);
  };
  EXPECT_EQ(find("next:e4!"), 0);
  EXPECT_EQ(find("next:e4??"), std::nullopt);
  EXPECT_EQ(find("next:Qh5+??"), 2);
  EXPECT_EQ(find("next:Qh5$18"), 2);
  EXPECT_EQ(find("next:Qh5#??"), std::nullopt);
  EXPECT_FALSE(Pattern::read(game.kind(), "next:e4???"));
}

TEST(OpeningTable, MayHaveTitlesAndAnyUsualSeparator) {
  for (const auto* text :
       {"My book\n\neco\tname\tpgn\nB20\tSicilian, \"Old\"\t1. e4 c5\n",
        "My book,,\r\n,,\r\nECO,Name,PGN\r\nB20,\"Sicilian, \"\"Old\"\"\",1. e4 c5\r\n,,\r\n",
        "sep=;\npgn;eco;name\n\"1. e4\nc5\";B20;Sicilian, \"Old\""}) {
    OpeningBook book;
    ASSERT_TRUE(book.add("book", source_of(text))) << text;
    EXPECT_EQ(book.of(read_one("1. e4 c5 *")).text(), "B20 Sicilian, \"Old\"");
  }
}

TEST(OpeningTable, ANameThatASeparatorCutsIsRefused) {
  EXPECT_THAT(OpeningBook()
                  .add("b", source_of("Title\npgn,eco,name\n1. e4 c5,B20,Sicilian, Old\n"))
                  .error()
                  .message,
              HasSubstr("b:3: the row has more cells"));
}

}  // namespace
}  // namespace boardlog::testing
