#include <filesystem>

#include "engine/core/limits.hpp"
#include "engine/logs/archive_writer.hpp"
#include "engine/logs/json_lines.hpp"
#include "tests/fuzz/properties.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

constexpr std::string_view sound = "[Event \"sound\"]\n\n1. d4 d5 *\n\n";

std::string exported(const Record& record) {
  std::string text;
  write_archive_game(record, text);
  return text;
}

/// The refusal of a game that stands between two sound ones, which must survive.
std::string refusal_between_sound_games(std::string_view faulty) {
  const Read read = read_all(std::string(sound).append(faulty).append("\n\n").append(sound));
  EXPECT_EQ(read.games, std::vector(2, read_one(sound))) << faulty.substr(0, 80);
  EXPECT_THAT(read.refusals, SizeIs(1)) << faulty.substr(0, 80);
  return read.refusals.empty() ? "" : read.refusals.front();
}

TEST(Pgn, EveryUsualFormOfMovetextGivesTheCleanGame) {
  const Record clean = read_one("1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O 1/2-1/2");
  for (const auto* text :
       {"1.e4 e5 2.Nf3 Nf6 3.Be2 Be7 4.0-0 ½–½", "e4 e5 Nf3 Nf6 Be2 Be7 o-o 1/2",
        "1 e4 e5 2 Nf3 Nf6 3 Be2 Be7 4 O–O 1/2 - 1/2",
        "1. e4 1... e5 2. Nf3 2. ... Nf6 3. Be2 3…Be7 4.\u00a0O-O 1/2-1/2\x1a",
        "1. e2-e4, e7-e5\r%skip 2. d4\r2. g1f3 ♞f6\r\r3. Be2 Be7 4. e1g1 1/2-1/2",
        "Spring meeting 2019\n-----\n12\n1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O 1/2-1/2\nAgreed "
        "drawn.\n"}) {
    EXPECT_EQ(read_one(text), clean) << text;
  }
}

TEST(Pgn, PdnResultsAndMovesAreToldApart) {
  const Record game =
      read_one("1. 9 - 14 22-18 2. 05-09 18-15 3. 10-19 24 x 15 4. 11x18 26-22 5. 1-5 2-0");
  EXPECT_THAT(game.moves, SizeIs(9));
  EXPECT_EQ(game.tags["Result"], "1-0");
  EXPECT_THAT(read_all("1. 9-14 22-18 2. 1-1 18x9 3. 5x14 *").refusals,
              ElementsAre(HasSubstr("move 3 \"1-1\"")));
  EXPECT_THAT(read_all("1. 11 15 22 18 *").refusals, ElementsAre(HasSubstr("move 1 \"11\"")));
}

TEST(Pgn, TagsAreKeptInOrderAndAsWritten) {
  const Record game = read_one(
      "[Zed \"a \\\"b\\\" \\\\\"] [ site  \"C:\\x\\\" ]\n\n[Event \"say \"hi\" [1]\"]\n[Round "
      "3]\n[White “Żuk”]\n[Note \"1\"]\n[Note \"2\"]\n*");
  EXPECT_EQ(game.tags, (Tags{{"Zed", "a \"b\" \\"},
                             {"site", "C:\\x\\"},
                             {"Event", "say \"hi\" [1]"},
                             {"Round", "3"},
                             {"White", "Żuk"},
                             {"Note", "1"},
                             {"Note", "2"}}));
}

TEST(Pgn, GamesArePartedWithoutResultsOrEmptyLines) {
  const Read read = read_all(
      "[Event \"a\"]\n[Event \"b\"]\n1. e4\n[Event \"c\"] 1. d4 *[Event \"d\"] 1. c4 c5\n1. f4 "
      "f5\n\n1. g3 1-0 1. b3");
  EXPECT_THAT(read.games, SizeIs(7));
  EXPECT_THAT(read.refusals, IsEmpty());
}

TEST(Pgn, TheGameIsToldFromMovesFenTagsOrTheGameBefore) {
  EXPECT_EQ(read_one("[Event \"?\"] 11-15 *").kind().name(), "checkers");
  EXPECT_EQ(read_one("[FEN \"B:W21:B1\"] *").kind().name(), "checkers");
  EXPECT_EQ(read_one("[GameType \"21\"] *").kind().name(), "checkers");
  EXPECT_EQ(read_one("[Event \"?\"] *").kind().name(), "chess");
  EXPECT_EQ(read_all("1. 11-15 *\n[Event \"forfeit\"] 1-0").games.at(1).kind().name(), "checkers");
}

TEST(Pgn, CommentsGlyphsAndVariationsAreAllKept) {
  const Record game = read_one(
      "{Intro\n\n [Event \"quoted\"]\n} 1. e4!? {[%clk 0:01:00]} (1. d2d4 -- (1... d5 $13 ±) 2. "
      "c4) e5 ;to the end\n1-0 {Flag.}");
  EXPECT_THAT(exported(game), HasSubstr("{Intro\n\n [Event \"quoted\"]} 1. e4 $5 {[%clk 0:01:00]} "
                                        "(1. d4 -- (1... d5 $13 $16) 2. c4)\n"
                                        "1... e5 {to the end} {Flag.} 1-0\n"));
}

TEST(Pgn, AVariationThatCannotBePlayedBecomesAComment) {
  const Read read = read_all("1. e4 (see game 12) (1. d4 d5 2. Ke3 Nf6!) e5 *");
  EXPECT_THAT(exported(read.games.at(0)),
              HasSubstr("1. e4 {(see game 12)} (1. d4 d5 {Ke3 Nf6 !}) 1... e5 *"));
  EXPECT_THAT(read.warnings, ElementsAre(HasSubstr("variation")));
}

TEST(Pgn, DoubtsThatLeaveTheMovesClearAreWarnings) {
  EXPECT_THAT(read_all("1. e4 e5 3. Nf3 *").warnings, ElementsAre(HasSubstr("are moves missing?")));
  EXPECT_THAT(read_all("[Result \"1-0\"] 1. e4 0-1").warnings,
              ElementsAre(HasSubstr("the Result tag says")));
}

TEST(Pgn, TwoQuestionMarksAreAMoveOnlyWhereOneIsMissing) {
  EXPECT_THAT(read_one("1. e4 ?? e5 ?? 2. Nf3 *").moves, SizeIs(3));
  EXPECT_THAT(read_all("1. e4 ?? 2. d5 *").refusals, ElementsAre(HasSubstr("move 2 \"??\"")));
}

TEST(Pgn, ABadGameIsRefusedAloneAndByName) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"1. e4 e5\n2. Ke3 *", "f:7: game 2, move 3 \"Ke3\""},
      {"1. e4 {open e5 *", "comment is never closed"},
      {"1. e4 {open e5 2. d4 {shut} d5 3. c4 *", "is a } missing"},
      {"1. e4 (1. d4 e5 *", "variation is never closed"},
      {"1. e4 ) e5 *", "closes no variation"},
      {"[White \"cut\n1. e4 *", "tag"},
      {"[White \"J\xF6rg\"]\n1. e4 *", "‹encoding›"},
      {"[Variant \"Atomic\"]\n1. e4 *", "Variant \"Atomic\""},
      {"[GameType \"29\"]\n1. c3-d4 *", "GameType \"29\""},
      {"[GameType \"21,W,8,8,N2,0\"]\n1. 11-15 *", "GameType"},
      {"[FEN \"8/8 w - -\"]\n*", "FEN"},
      {"1. e4 f5 2. Qh5+ -- *", "may not pass"},
      {"1. Sf3 *", "not English"}};
  for (const auto& [text, mention] : faults)
    EXPECT_THAT(refusal_between_sound_games("[Event \"bad\"]\n" + text), HasSubstr(mention));
  EXPECT_THAT(refusal_between_sound_games("14. Nf3 Nf6 *"), HasSubstr("begin at number 14"));
}

TEST(Limits, LargeGamesWork) {
  EXPECT_THAT(read_one(repeated("Nf3 Nf6 Ng1 Ng8\n", 5000)).moves, SizeIs(20'000));
  EXPECT_GT(read_one("1. e4 {" + repeated("word ", 250'000) + "} *").notes.lines().size(),
            1'000'000);
  const std::string deep = "1. e4 " + repeated("(1. d4 ", limits::variation_depth) +
                           repeated(")", limits::variation_depth) + " *";
  EXPECT_EQ(broken_property(deep), "");
  EXPECT_THAT(read_all(deep).games, SizeIs(1));
}

TEST(Limits, InputPastThemIsRefusedAndTheGamesAroundItSurvive) {
  const std::string endless(limits::game_bytes + 1'000'000, 'x');
  for (const std::string& text : {endless, "[Event \"" + endless + "\"]\n[Site \"x\"]\n\n1. e4 *",
                                  "[Event \"e\"]\n1. e4 {" + endless + "} *",
                                  "[Event \"e\"]\n1. e4 " + std::string(1'000'000, '('),
                                  "[Event \"e\"]\n" + repeated("e4 ", limits::moves + 1) + "*"}) {
    EXPECT_THAT(refusal_between_sound_games(text), HasSubstr("past the limit"));
  }
  EXPECT_THAT(refusal_between_sound_games(std::string(1'000'000, '[')), HasSubstr("tag"));
  EXPECT_THAT(refusal_between_sound_games(std::string(1'000'000, '{')), HasSubstr("comment"));
}

TEST(LogReader, HowTheTextArrivesMakesNoDifference) {
  const std::string text =
      repeated("[Event \"é\"]\r\n\r\n1. e4 {c} e5 *\r\n\r\nTitle\r\n2\r\ne2 e4\r\ne2 e4\r\n", 5000);
  Random random(1);
  LogReader whole(source_of(text));
  LogReader in_bits([&, source = source_of(text)](std::span<char> buffer) {
    return source(buffer.first(std::min(buffer.size(), 1 + random.below(999))));
  });
  for (WrittenGame one, other; whole.next(one);) {
    ASSERT_TRUE(in_bits.next(other));
    ASSERT_EQ(std::tie(one.text, one.line), std::tie(other.text, other.line));
    ASSERT_EQ(one.line, (one.number - 1) / 2 * 8 + (one.number % 2 == 1 ? 1 : 6));
  }
  EXPECT_EQ(in_bits.games_read(), 10'000);
}

TEST(Export, PgnIsInTheStandardsForm) {
  EXPECT_EQ(exported(read_one("[ECO \"A00\"] [white \"a\\\\b\"] [Result \"½-½\"] [FEN "
                              "\"7k/8/8/8/8/8/8/K7 b - -\"] Kh7 Kb1")),
            "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White "
            "\"a\\\\b\"]\n[Black \"?\"]\n[Result \"1/2-1/2\"]\n"
            "[ECO \"A00\"]\n[FEN \"7k/8/8/8/8/8/8/K7 b - - 0 1\"]\n[SetUp \"1\"]\n\n1... Kh7 2. "
            "Kb1 1/2-1/2\n\n");
}

TEST(Export, RandomGamesComeBackTheSameFromEachFormat) {
  const std::string archive = random_archive(200, 150);
  EXPECT_THAT(read_all(archive).games, SizeIs(200));
  EXPECT_EQ(broken_property(archive), "");
}

TEST(JsonLines, BadLinesAreRefusedAlone) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {R"({"game":"hex","moves":[]})", "\"hex\" is not a game"},
      {R"({"game":"yut"})", "must be given"},
      {R"({"game":"yut","moves":[1]})", "a list of text"},
      {R"({"game":"yut","moves":[],"moves":[]})", "given twice"},
      {R"({"game":"yut","moves":[],"move":1})", "not a field"},
      {R"({"game":"yut","moves":[],"tags":{"a b":"c"}})", "cannot name a tag"},
      {R"({"game":"yut","moves":[],"tags":{"a":"b\nc"}})", "line break"},
      {R"({"game":"chess","moves":["e5"]})", "move 1 \"e5\""},
      {R"({"game":"chess","moves":[],"notes":[{"after":0,"variation":"close"}]})", "out of order"},
      {R"({"game":"chess","moves":["e4")", "not one whole JSON object"},
      {"{\"moves\":" + std::string(1'000'000, '['), "a list of text"}};
  for (const auto& [line, mention] : faults) {
    EXPECT_THAT(refusal_between_sound_games(line),
                ::testing::AllOf(HasSubstr("f:5: game 2"), HasSubstr(mention)));
  }
}

// The seeds, and each input with which a fuzzer found a fault.
TEST(Fuzz, KeptInputsBreakNoProperty) {
  int files = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(source_dir / "tests/fuzz/seeds")) {
    if (!entry.is_regular_file()) continue;
    ++files;
    EXPECT_EQ(broken_property(read_file(entry.path())), "") << entry.path();
  }
  EXPECT_GT(files, 0);
}

TEST(Pgn, AStrayBracketDoesNotEndAGame) {
  EXPECT_THAT(refusal_between_sound_games("[Event \"x\"]\n1. e4 e5 [unclear\n2. Nf3 Nc6 1-0"),
              HasSubstr("move 3 \"[unclear\""));
  EXPECT_THAT(refusal_between_sound_games(std::string(5000, '(')), HasSubstr("past the limit"));
}

TEST(Pgn, UnnumberedMovesWithAWordyVariationAreNoProse) {
  EXPECT_THAT(read_one("e4 e5 (c5 {the sharp Sicilian defence}) Nf3 *").moves, SizeIs(3));
}

TEST(Pgn, OtherDraughtsInAPdnFileIsNeverTakenForChess) {
  const Read read = read_all("1. c3-d4 d6-e5 *\n[Result \"2-0\"] 2-0\n1. e4 *",
                             {.likely_game = game_by_extension("a.pdn.gz")});
  EXPECT_THAT(read.refusals, ElementsAre(HasSubstr("‹game›")));
  EXPECT_EQ(read.games.at(0).kind().name(), "checkers");
  EXPECT_EQ(read.games.at(1).kind().name(), "chess");
}

}  // namespace
}  // namespace boardlog::testing
