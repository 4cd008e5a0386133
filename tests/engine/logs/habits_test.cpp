#include <fmt/core.h>

#include "engine/logs/archive_writer.hpp"
#include "engine/logs/stream/encoding.hpp"
#include "tests/fuzz/properties.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

void expect_same(const std::vector<std::pair<std::string, std::string>>& forms) {
  for (const auto& [habit, clean] : forms) EXPECT_EQ(read_one(habit), read_one(clean)) << habit;
}

TEST(Habits, AResultMayBeGluedToTheLastMove) {
  expect_same(
      {{"1. e4 e61/2-1/2", "1. e4 e6 1/2-1/2"},
       {"1. e4 f6 2. Qh5+!1-0", "1. e4 f6 2. Qh5+! 1-0"},
       {"1. Nf3 a6 2. g3 a5 3. Bg2 a4 4. 0-00-1", "1. Nf3 a6 2. g3 a5 3. Bg2 a4 4. O-O 0-1"},
       {"1. 11-15 22-180-1", "1. 11-15 22-18 0-1"}});
  EXPECT_THAT(read_one("[FEN \"W:W10:B6\"] 1. 10-1 *").moves, SizeIs(1));
}

TEST(Habits, PawnsMayHaveTheirLetterAndNoveltiesTheirs) {
  expect_same({{"1. Pd4 Pe5 2. Pxe5 *", "1. d4 e5 2. dxe5 *"},
               {"1. e4N Nf6!N 2. Nc3 Ng8N! *", "1. e4 $146 Nf6! $146 2. Nc3 Ng8 $146 $1 *"}});
  EXPECT_THAT(read_one("[FEN \"7k/P7/8/8/8/8/8/K7 w - -\"] a8N *").final_position().fen(),
              ::testing::StartsWith("N6k"));
}

TEST(Habits, ATagMayBeBrokenOverLines) {
  for (const auto* tag :
       {"[White\n\"a b\"]", "[\nWhite \"a b\"\r\n]", "[White \"a\n b\"]", "[Whit\"\"]"}) {
    const Read read = read_all(std::string("[Event \"e\"]\n") + tag + "\n[Black \"c\"]\n1. e4 *");
    ASSERT_THAT(read.games, SizeIs(1)) << tag;
    EXPECT_EQ(read.games[0].tags.size(), 3) << tag;
  }
  EXPECT_EQ(read_one("[White \"a\n b\"] *").tags["White"], "a b");
}

TEST(Habits, ATagThatLostItsBracketRefusesItsWholeGame) {
  for (const auto* tags : {"Event \"e\"]\n[Site \"s\"]", "[Event \"e\"]\n?Site \"s\"]"}) {
    const Read read = read_all(std::string(tags) + "\n[White \"w\"]\n\n1. e4 *\n");
    EXPECT_THAT(read.games, IsEmpty()) << tags;
    EXPECT_THAT(read.refusals, ElementsAre(HasSubstr("malformed")));
  }
}

TEST(Habits, APositionOnItsOwnLendsItsFenToNoOtherGame) {
  const std::string fen = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n";
  for (const auto* game : {"[Event \"e\"]\n[Site \"s\"]\n1. e4 *", "[White \"w\"]\n\n1. e4 *"})
    EXPECT_TRUE(read_all(fen + game).games.at(1).has_normal_start()) << game;
  EXPECT_FALSE(read_one(fen + "[Event \"e\"]\n\n[Site \"s\"]\n\n1. e4 *").has_normal_start());
}

TEST(Habits, AFenOfTheLastPositionIsNotTheStart) {
  const std::string fen = "[FEN \"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\"] ";
  const Read read = read_all(fen + "1. e4 *\n" + fen + "1. d4 *");
  ASSERT_THAT(read.games, SizeIs(1));
  EXPECT_EQ(read.games[0].tags["FinalFEN"], read.games[0].final_position().fen());
  EXPECT_THAT(read.warnings, ElementsAre(HasSubstr("last position")));
}

TEST(Habits, OnlyALastKingMoveToTheCentreOfAFinishedGameIsASignal) {
  EXPECT_EQ(read_one("1. e4 e5 2. Kd5 {flag} Kd4 1-0").notes.lines(),
            "2 c The board signalled the result with Kd5 Kd4\n2 c flag\n");
  for (const auto* text : {"1. e4 e5 2. Kd5 *", "1. e4 e5 2. Kc4 1-0", "1. e4 e5 2. Kd5 a6 1-0"})
    EXPECT_THAT(read_all(text).refusals, ElementsAre(HasSubstr("move 3"))) << text;
}

TEST(Habits, PdnHasItsOwnWaysToCommentAndSetUp) {
  expect_same({{"1. 11-15 % best\n22-18%forced\n*", "1. 11-15 {best} 22-18 {forced} *"},
               {"/FEN \"B:W18:B9\"/ 1. 9-13 *", "[FEN \"B:W18:B9\"] 1. 9-13 *"}});
  EXPECT_EQ(read_one("[FEN \"?:W18:B9\"] 1. 18-15 *").start.fen(), "W:W18:B9");
  EXPECT_EQ(read_one("[FEN \"?:W18:B9\"] 1. 9-13 *").start.fen(), "B:W18:B9");
  EXPECT_EQ(read_one("[GameType \"0,W,8,8,S0\"] 1. e4 *").kind().name(), "chess");
  EXPECT_THAT(read_all("1. 11-15 /FEN \"B:W18:B9\"/ 9-13 *").refusals,
              ElementsAre(HasSubstr("/FEN")));
}

TEST(Habits, JsonMayBeAListOrSpreadOverLines) {
  const std::string one = R"({"game":"chess","moves":["e4"],"tags":{"A":"}\"{"}})";
  const std::string spread =
      "{\r\n  \"game\": \"chess\",\r\n  \"moves\": [\r\n\"e4\"\r\n],\r\n"
      "  \"tags\": {\"A\": \"}\\\"{\"}\r\n}";
  for (const std::string& text :
       {fmt::format("[{0},{0}]", one), fmt::format("[\n{},\n{}\n]\n", spread, one),
        fmt::format("{0}\n{0}", spread)}) {
    const Read read = read_all(text);
    EXPECT_EQ(read.games, std::vector(2, read_one(one))) << text;
    EXPECT_THAT(read.refusals, IsEmpty()) << text;
  }
}

std::string decoded_text(std::string_view bytes, const std::string& name) {
  const TextSource source = decoded(source_of(bytes), encoding_of(bytes, name));
  std::string text;
  std::array<char, 7> buffer{};
  for (auto size = source(buffer); size != 0; size = source(buffer)) {
    if (!size) return size.error().message;
    text.append(buffer.data(), *size);
  }
  return text;
}

TEST(Encodings, OneBadUnitCostsOneGameAndTheLastCharacterIsKept) {
  std::string wide = Encoder({"UTF-16LE"}).encode("\uFEFF[White \"X\"] *\n[White \"Y\"] *\n");
  wide.replace(wide.find('X'), 2, std::string("\x00\xD8", 2));
  const Read read = read_all(decoded_text(wide, ""));
  EXPECT_THAT(read.refusals, SizeIs(1));
  EXPECT_EQ(read.games.at(0).tags["White"], "Y");
  EXPECT_EQ(Encoder({"UTF-16LE"}).encode(decoded_text(wide, "")), wide);
  EXPECT_THAT(decoded_text(wide + "x", ""), HasSubstr("lost a byte"));
  EXPECT_EQ(decoded_text("1. e4 Nf6 ;a", "windows-1258"), "1. e4 Nf6 ;a");
}

TEST(Limits, WhateverIsTakenComesBackFromEachFormat) {
  std::string tags;
  for (int n = 0; n < 1000; ++n) tags += "[T" + std::to_string(n) + " \"x\"]\n";
  for (const std::string& text : {"1. e4 " + repeated("(1. d4)", 260'000), tags + "1. e4 1-0",
                                  tags + "[FEN \"B:W18:B9\"] 1. 9-13 *"}) {
    ASSERT_THAT(read_all(text).games, SizeIs(1));
    EXPECT_EQ(broken_property(text).substr(0, 200), "");
  }
  EXPECT_THAT(read_all(tags + "[More \"x\"] *").refusals, ElementsAre(HasSubstr("1000 tags")));
  EXPECT_THAT(read_all("1. e4 {" + repeated(std::string(1000, '\x01'), 12'000) + "}").refusals,
              ElementsAre(HasSubstr("as JSON")));
}

TEST(Export, PdnHasTheSevenTagsAndTheResultsOfItsGameType) {
  std::string text;
  write_archive_game(read_one(R"([zed "z"] [Result "2-0"] [Annotator "a"] 1. 11-15 2-0)"), text);
  EXPECT_EQ(text,
            "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n"
            "[Black \"?\"]\n[Result \"1-0\"]\n[Annotator \"a\"]\n[GameType \"21\"]\n[Zed \"z\"]\n\n"
            "1. 11-15 1-0\n\n");
}

}  // namespace
}  // namespace boardlog::testing
