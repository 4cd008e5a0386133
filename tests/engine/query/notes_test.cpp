#include "engine/logs/pgn/movetext.hpp"
#include "engine/query/collections.hpp"
#include "engine/query/filter.hpp"
#include "engine/stripping.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

TEST(CommentSearch, AllTheWordsAreWholeAndInOneComment) {
  const Record game = read_one(
      "1. e4 {A back-rank mate[%clk 0:03:00]follows} (1. d4 {«Grünfeld» or “Réti”… Цугцванг, "
      "好手です}) "
      "e5 {A spinning rook} *");
  for (const char* text :
       {"MATE back", "rank", "follows", "grunfeld RETI", "цугцванг", "好手", "rook!"})
    EXPECT_TRUE((Filter{.text = text}.matches(game))) << text;
  for (const char* text : {"mate rook", "pin", "clk", "d4", "matefollows", "цуг", "手好"})
    EXPECT_FALSE((Filter{.text = text}.matches(game))) << text;
}

TEST(PatternsInVariations, StepsFollowOneLineWithItsOwnGlyphs) {
  const Record game = read_one("1. e4 e5 (1... c5 2. Nf3! (2. c3 d5)) 2. Nf3 Nc6 *");
  const auto at = [&](std::string_view pattern) {
    const auto path = find_path(game, Pattern::read(game.kind(), pattern).value(), Lines::all);
    return path ? path_text(game.start, *path) : "nowhere";
  };
  EXPECT_EQ(at("N@f3"), "1. e4 e5 2. Nf3");
  EXPECT_EQ(at("next:Nf3!"), "1. e4 c5");
  EXPECT_EQ(at("p@c5 then p@d5"), "1. e4 c5 2. c3 d5");
  EXPECT_EQ(at("N@f3 then p@d5"), "nowhere");
}

std::string stripped_text(std::string_view text, const Strip& strip) {
  Record record = read_one(text);
  record.notes = stripped(record.notes, strip);
  return line_text(MoveTree(record), LineId::main, GlyphStyle::numbers);
}

TEST(Stripping, EachPartGoesAlone) {
  const auto* const text =
      "1. e4! {Best [%clk 0:03:00] by [%eval 0.3] test [%cal Ge2e4]} (1. d4? {Dull}) *";
  EXPECT_EQ(stripped_text(text, {.comments = true}),
            "1. e4 $1 {[%clk 0:03:00] [%eval 0.3]} (1. d4 $2)");
  EXPECT_EQ(stripped_text(text, {.glyphs = true, .clocks = true}),
            "1. e4 {Best by [%eval 0.3] test [%cal Ge2e4]} (1. d4 {Dull})");
  EXPECT_EQ(stripped_text(text, {.variations = true, .evals = true}),
            "1. e4 $1 {Best [%clk 0:03:00] by test [%cal Ge2e4]}");
  EXPECT_EQ(stripped_text(text, {true, true, true, true, true}), "1. e4");
}

TEST(Stripping, KnowsClocksAndEvaluationsThatAreWrittenAsWords) {
  const auto* const text =
      "1. e4 {Book +0.31/14 1.2s} e5 {d=45, tl=1722058, n=7, wv=0.34,} 2. f4 {14:+0.31 Bold} *";
  EXPECT_EQ(stripped_text(text, {.evals = true}),
            "1. e4 {Book} 1... e5 {tl=1722058, n=7,} 2. f4 {Bold}");
  EXPECT_EQ(stripped_text(text, {.comments = true, .clocks = true}),
            "1. e4 {+0.31/14 1.2s} 1... e5 {d=45, wv=0.34,} 2. f4 {14:+0.31}");
}

TEST(Stripping, KeepsParagraphsAndLeavesNoBareMark) {
  EXPECT_EQ(stripped_text("1. e4 {One [%clk 0:01:00]\n\nTwo} e5 {[%eval 0.2,9] [%auto]} *",
                          {.clocks = true, .evals = true}),
            "1. e4 {One\n\nTwo} 1... e5");
}

TEST(CollectionNames, AnyNameComesBackAndLeavingRestoresTheGame) {
  const Record game = read_one("[Event \"Cup\"] 1. e4 *");
  const CollectionNames names{"a; b", "100%", "%3B", "%25", "Échecs \"2\""};
  const Record filed = in_collections(game, names);
  EXPECT_EQ(collections_of(filed), names);
  EXPECT_TRUE((Filter{.collection = "a; b"}.matches(filed)));
  EXPECT_FALSE((Filter{.collection = "a"}.matches(filed)));
  EXPECT_EQ(in_collections(filed, {}), game);
}

}  // namespace
}  // namespace boardlog::testing
