#include "engine/edits.hpp"
#include "engine/logs/pgn/movetext.hpp"
#include "engine/query/likeness.hpp"
#include "engine/query/spellings.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

std::string text_of(const Result<Record>& game) {
  return game ? line_text(MoveTree(*game), LineId::main, GlyphStyle::signs) : game.error().message;
}

TEST(Annotate, AddsToOneMoveInTheOrderOfPgn) {
  const Record game = read_one("1. e4 {old} (1. d4) e5 *");
  EXPECT_EQ(text_of(annotated(game, {.move = 1}, {"new", "!?", "1. c4 {English} e5 (1... c5)"})),
            "1. e4 !? {old} {new} (1. d4) (1. c4 {English} 1... e5 (1... c5)) 1... e5");
  EXPECT_EQ(text_of(annotated(game, {.move = 1}, {.glyph = "$14", .clear = true})), "1. e4 += e5");
  EXPECT_EQ(text_of(annotated(game, {}, {"first"})), "{first} 1. e4 {old} (1. d4) 1... e5");
}

TEST(Annotate, RewordsACommentAndKeepsAllElse) {
  const Record game = read_one("1. e4! {god [%clk 0:03:00]} {fine} (1. d4 {god}) e5 {god} *");
  EXPECT_EQ(text_of(annotated(game, {.move = 1}, {.comment = "good", .dropped_comments = {"god"}})),
            "1. e4 ! {[%clk 0:03:00]} {fine} {good} (1. d4 {god}) 1... e5 {god}");
  EXPECT_EQ(text_of(annotated(game, {.move = 2}, {.dropped_comments = {"fine"}})),
            "the move has no comment \"fine\"");
}

TEST(Annotate, ReachesIntoVariations) {
  const Record game = read_one("1. e4 (1. d4 d5 (1... f5)) (1. c4) *");
  EXPECT_EQ(text_of(annotated(game, {LineId{2}, 2}, {.comment = "Dutch", .sequel = "g3"})),
            "1. e4 (1. d4 d5 (1... f5 {Dutch} 2. g3)) (1. c4)");
  EXPECT_EQ(text_of(annotated(game, {LineId{3}, 1}, {.variation = "b3"})),
            "1. e4 (1. d4 d5 (1... f5)) (1. c4 (1. b3))");
  EXPECT_EQ(code_of(annotated(game, {LineId{4}, 1}, {"x"})), "out_of_range");
  EXPECT_EQ(code_of(annotated(game, {LineId{1}, 1}, {.sequel = "e5"})), "bad_request");
}

TEST(Annotate, RefusesWhatCannotBePlayed) {
  const Record game = read_one("1. e4 e5 *");
  EXPECT_EQ(annotated(game, {.move = 2}, {.variation = "c5 Ke3"}).error().facts.move, 3);
  EXPECT_EQ(code_of(annotated(game, {}, {.variation = "d4"})), "out_of_range");
  EXPECT_EQ(code_of(annotated(game, {.move = 1}, {.glyph = "wow"})), "bad_request");
}

TEST(Replace, KeepsLaterMovesAndNotesOrNamesTheMoveThatBreaks) {
  const Record game = read_one("1. e4 {a} e5 2. Nf3 (2. Bc4 {b}) Nc6 {c} 3. Ng5 *");
  EXPECT_EQ(text_of(with_move_replaced(game, 1, "d4")),
            "1. d4 {a} 1... e5 2. Nf3 {(Bc4 b)} 2... Nc6 {c} 3. Ng5");
  EXPECT_EQ(text_of(with_move_replaced(game, 3, "Nh3")),
            "1. e4 {a} 1... e5 2. Nh3 (2. Bc4 {b}) 2... Nc6 {c} 3. Ng5");
  EXPECT_THAT(text_of(with_move_replaced(game, 3, "Nc3")),
              HasSubstr("a later move would become illegal: move 5 \"Ng5\""));
  EXPECT_EQ(text_of(with_move_replaced(read_one("1. d4 a6 2. a3 a5 3. Nd2 *"), 3, "Nf3")),
            "1. d4 a6 2. Nf3 a5 3. Nbd2");
}

TEST(Replace, KeepsAGlyphOnce) {
  const Record game = read_one("1. e4 {a} e5 *");
  EXPECT_EQ(text_of(with_move_replaced(game, 1, "d4!")), "1. d4 ! {a} 1... e5");
  EXPECT_EQ(text_of(with_move_replaced(read_one("1. e4! *"), 1, "d4!")), "1. d4 !");
}

TEST(Replace, DropsTheAnalysisOfPositionsThatAreGone) {
  const Record game = read_one(
      "1. e4 {[%eval 0.30] [%auto]} f6 $2 {mine} {[%eval 1.60] [%auto $2] Mistake.} "
      "(1... e5 {[%auto]}) 2. a3 $1 {[%eval 0.10] [%auto]} *");
  EXPECT_EQ(text_of(with_move_replaced(game, 2, "c5")),
            "1. e4 {[%eval 0.30] [%auto]} 1... c5 {mine} 2. a3 !");
  EXPECT_EQ(with_move_replaced(game, 2, "f6").value(), game);
}

TEST(Merge, KeepsOtherValuesAndTheRestOfAPartialCopy) {
  const auto by = [](const std::string& name) {
    return read_one("[Annotator \"" + name + "\"] 1. e4 e5 *");
  };
  Record game = by("A");
  for (const char* name : {"B", "A", "C", "B"}) game = merged(game, by(name)).value();
  EXPECT_EQ(game.tags["Annotator"], "A");
  EXPECT_EQ(game.tags["Annotator2"], "B");
  EXPECT_EQ(game.tags["Annotator3"], "C");
  EXPECT_FALSE(game.tags.find("Annotator4"));

  Record partial = read_one("1. e4 *");
  partial.flaw = Flaw{"move 2", "e9 {deep}"};
  game = merged(game, partial).value();
  EXPECT_EQ(game.notes.lines(), "1 c A copy stopped at move 2. It goes on: e9 {deep}\n");
  EXPECT_FALSE(game.flaw);
}

TEST(Merge, KeepsTheTagsAndNotesOfBoth) {
  const Record whole =
      read_one(R"([White "A"] [Date "1999.??.??"] [Site "?"] 1. e4 {one} e5 2. Nf3 1-0)");
  const Record cut = read_one(
      R"([White "A, B"] [Date "1999.01.02"] [Site "S"] [PlyCount "2"] 1. e4! {one} e5 {two} *)");
  const Record both = merged(whole, cut).value();
  EXPECT_EQ(text_of(both), "1. e4 ! {one} 1... e5 {two} 2. Nf3");
  EXPECT_EQ(both.tags.value_lines(), "A\n1999.01.02\nS\n1-0\nA, B\n");
  EXPECT_FALSE(merged(cut, whole));
}

TEST(Analysis, MarksLossesAndReplacesOnlyItsOwnNotes) {
  const Record game = read_one("1. e4 {mine} f6 ?! 2. a3 *");
  const auto best = [&](std::size_t at, std::string_view move, int centipawns) {
    return Evaluation{centipawns, {}, {*game.position_at(at).decide(move)}};
  };
  const Record once = with_analysis(game, std::vector{best(0, "e4", 30), best(1, "e5", 30),
                                                      best(2, "d4", 160), best(3, "e5", -40)});
  EXPECT_EQ(text_of(once),
            "1. e4 {mine} {[%eval 0.30] [%auto]} 1... f6 ?! {[%eval 1.60] [%auto] Mistake. e5 was "
            "best.} (1... e5 {[%auto]}) "
            "2. a3 ?? {[%eval -0.40] [%auto $4] Blunder. d4 was best.} (2. d4 {[%auto]})");
  const std::vector calm{best(0, "e4", 0), best(1, "e5", 0), best(2, "d4", 0), best(3, "e5", 0)};
  EXPECT_EQ(with_analysis(once, calm), with_analysis(game, calm));
}

std::vector<std::vector<std::int64_t>> groups_in(const std::string& text) {
  LikenessFinder finder;
  std::int64_t id = 0;
  for (const Record& game : read_all(text).games)
    finder.add(++id, LikenessFinder::Sketch::of(game));
  return finder.groups();
}

std::string short_draw(std::string_view white, std::string_view more,
                       std::string_view end = "Nc6 4. d4 1/2-1/2") {
  return std::string("[White \"")
             .append(white)
             .append(R"("] [Black "Leko,P"] )")
             .append(more)
             .append(" 1. e4 e5 2. Nf3 d6 3. Bc4 ")
             .append(end) +
         "\n\n";
}

TEST(Likeness, ARoundInWordsIsComparedByItsNumber) {
  const auto in_round = [](const std::string& round) {
    return short_draw("Kramnik,V", R"([Date "2004.10.02"] [Round ")" + round + "\"]");
  };
  EXPECT_THAT(
      groups_in(in_round("1") + in_round("Game 1") + in_round("Game 2") + in_round("Final")),
      ElementsAre(ElementsAre(1, 2)));
}

TEST(Likeness, FindsOtherSpellingsAndRecordsCutShort) {
  const std::string day = "[Date \"2004.10.02\"]";
  EXPECT_THAT(
      groups_in(short_draw("Vladimir Kramnik", "[Date \"2004.??.??\"]", "Nc6 *") +
                short_draw("Kramnik,V", day) + short_draw("KRAMNIK, Wladimir", day, "Be7 *") +
                short_draw("Kramnik, Vladimir B.", day + "[Site \"x\"]")),
      ElementsAre(ElementsAre(2, 1, 4)));
}

TEST(Likeness, NeverJoinsGamesWhosePlayersDatesOrRoundsDisagree) {
  const std::string day = R"([Date "2004.10.02"] [Round "1"])";
  for (const std::string& other :
       {short_draw("Polgar,S", day), short_draw("Polgar,J", "[Date \"2004.10.03\"]"),
        short_draw("?", day), short_draw("Polgar,J", R"([Date "2004.10.02"] [Round "3"])")})
    EXPECT_THAT(groups_in(short_draw("Polgar,J", day) + other), IsEmpty()) << other;
  EXPECT_THAT(groups_in(short_draw("Polgar,J", day) + short_draw("Polgar,S", day) +
                        short_draw("Polgar", day, "Nc6 *")),
              IsEmpty());
}

TEST(Likeness, DatesLinksAndTimesInAnyFormPartGames) {
  using Tagged = std::pair<std::string, std::string>;
  for (const auto& [one, other] : std::vector<Tagged>{
           {R"([Date "3.4.98"])", R"([Date "5.6.99"])"},
           {R"([Date "3 Apr 98"])", R"([Date "3 May 98"])"},
           {R"([Date "3.4.98"])", R"([Date "1999.??.??"])"},
           {R"([EndTime "10:01:02 PST"])", R"([EndTime "10:03:40 PST"])"},
           {R"([Link "https://example.org/51"])", R"([Link "https://example.org/512"])"},
           {R"([Date "2020.01.02"] [Site "https://example.org/aB"])",
            R"([Date "2020.01.02"] [Site "https://example.org/cD"])"}})
    EXPECT_THAT(groups_in(short_draw("Tal", one) + short_draw("Tal", other)), IsEmpty()) << other;
  for (const auto& [one, other] : std::vector<Tagged>{
           {R"([Date "3.4.98"])", R"([Date "1998.04.03"])"},
           {R"([Date "3.4.98"])", R"([Date "1998.??.??"])"},
           {R"([Site "https://example.org/aB"])", R"([Link "https://example.org/aB/black"])"}})
    EXPECT_THAT(groups_in(short_draw("Tal", one) + short_draw("Tal", other)),
                ElementsAre(ElementsAre(1, 2)))
        << other;
}

TEST(Likeness, ValuesUnderOtherKeysMakeNoExactCopy) {
  EXPECT_THAT(groups_in(R"([White "Tal"] [Black "Keres"] 1. e4 e5 1/2-1/2
[White "Keres"] [Black "Tal"] 1. e4 e5 1/2-1/2)"),
              IsEmpty());
  EXPECT_THAT(groups_in(short_draw("Tal", R"([Round "1"] [Board "2"])") +
                        short_draw("Tal", R"([Round "2"] [Board "1"])")),
              IsEmpty());
}

TEST(Likeness, AnotherRoundPartsEvenLongGames) {
  const auto game = [](std::string_view tags) {
    return short_draw("Tal", tags, repeated("Nc6 Ng1 Nb8 Nf3 ", 20) + "1/2-1/2");
  };
  EXPECT_THAT(groups_in(game(R"([Round "2"])") + game(R"([Round "4"])")), IsEmpty());
  EXPECT_THAT(groups_in(game(R"([Event "Open 1954"])") + game(R"([Event "Open 1970"])")),
              IsEmpty());
  const std::string second = game(R"([Event "Boston, game 2"])");
  EXPECT_THAT(groups_in(second + game(R"([Event "Boston, game 4"])")), IsEmpty());
  EXPECT_THAT(groups_in(second + game(R"([Round "2"])")), ElementsAre(ElementsAre(1, 2)));
}

TEST(Likeness, AShortGameWithAVagueDateNeedsItsPlaceAndPlainNames) {
  const std::string year = R"([Date "1990.??.??"] [Round "3"] )";
  for (const std::string key : {"[Event ", "[Site "})
    EXPECT_THAT(groups_in(short_draw("Hansen", (year + key).append("\"Wijk\"]")) +
                          short_draw("Hansen", (year + key).append("\"Linares\"]"))),
                IsEmpty())
        << key;
  EXPECT_THAT(groups_in(short_draw("Hansen", year) + short_draw("Jansen", year)), IsEmpty());
  EXPECT_THAT(groups_in(short_draw("Hansen", year) + short_draw("Hanssen", year, "Nc6 *")),
              ElementsAre(ElementsAre(1, 2)));
}

TEST(Likeness, TheFirstMoveIsEnoughWhereDayAndRoundAgree) {
  const std::string day = R"([Date "2004.10.02"] )";
  const auto with_stub = [](const std::string& tags) {
    return groups_in(short_draw("Duda,J", tags) + R"([White "Dudaa, J"] [Black "Leko"] )" + tags +
                     " 1. e4 *");
  };
  EXPECT_THAT(with_stub(day + "[Round \"1\"]"), ElementsAre(ElementsAre(1, 2)));
  EXPECT_THAT(with_stub(day), IsEmpty());
}

TEST(Spellings, GivenNamesMayBeCutButHandlesAreWhole) {
  const auto may_be = [](std::string_view one, std::string_view other) {
    return PlayerName(one).may_be(PlayerName(other));
  };
  EXPECT_TRUE(may_be("Nakamura,Hi", "Nakamura, Hikaru"));
  EXPECT_TRUE(may_be("Nakamura,Hi", "Hikaru Nakamura"));
  EXPECT_TRUE(may_be("Fischer,RJ", "Fischer, Robert James"));
  EXPECT_FALSE(may_be("Kovalev,An", "Kovalev, Alexei"));
  EXPECT_FALSE(may_be("Li, Chao", "Liang, Chao"));
  EXPECT_FALSE(may_be("Chess_mate001", "World-m-n-chess"));
}

TEST(Spellings, AShortFormIsProposedForEachPlayerThatItCouldBe) {
  EXPECT_THAT(like_names({{"Kovalev,A", 5},
                          {"Kovalev, Andrei", 1},
                          {"Kovalev, Anton", 1},
                          {"Ivanov,I", 1},
                          {"Ivanova,I", 1},
                          {"Hübner, R.", 1},
                          {"Robert Hubner", 2}}),
              ElementsAre(ElementsAre("Kovalev,A", "Kovalev, Andrei"),
                          ElementsAre("Kovalev,A", "Kovalev, Anton"),
                          ElementsAre("Robert Hubner", "Hübner, R.")));
}

}  // namespace
}  // namespace boardlog::testing
