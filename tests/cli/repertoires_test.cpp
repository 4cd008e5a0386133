#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

class Repertoires : public ShellTest {
 protected:
  void SetUp() override {
    scratch.write("g.pgn", R"(
[Event "Mine"] 1. d4 Nf6 (1... d5 2. c4 {The <gambit> [%cal Gc4d5] [%clk 0:01:00]} (2. Bf4)) 2. c4! e6 3. Nc3 *
[White "Ana"] 1. c4 e6 2. d4 Nf6 3. Nc3 Bb4 1-0
[White "Ana"] 1. d4 e6 2. c4 Nf6 3. Nf3 0-1
[White "Ana"] 1. d4 f5 2. g3 1-0
[White "Bo"] 1. d4 f5 0-1
[White "Bo"] 1. d4 Nf6 *
)");
    out("boardlog import g.pgn");
  }
};

TEST_F(Repertoires, AnotherMoveOrderIsNoDeviationButMayShowAGap) {
  EXPECT_EQ(out("boardlog deviations 1 --side white --white Ana --format json"),
            R"({"id":3,"move":5,"played":"Nf3","by":"own","expected":["Nc3"]})"
            "\n"
            R"({"id":4,"move":2,"played":"f5","by":"opponent","expected":["Nf6","d5"]})"
            "\n");
  EXPECT_EQ(out("boardlog gaps 1 --side white --format json"),
            R"({"at":"1. d4","move":"f5","games":2})"
            "\n"
            R"({"at":"1. d4","move":"e6","games":1})"
            "\n");
  EXPECT_EQ(out("boardlog gaps 1 --side white --min-games 2 | tail -n +2"),
            "      2  1... f5         1. d4\n");
  EXPECT_THAT(run("boardlog gaps 1 --side white --white Anna").err,
              HasSubstr("Did you mean \"Ana\""));
  for (const std::string words :
       {"1", "1 --side red", "9 --side white", "1 --side white --game yut"})
    EXPECT_NE(run("boardlog deviations " + words).status, 0) << words;
}

TEST_F(Repertoires, AnEmptyAnswerPointsToVariations) {
  for (const std::string command : {"search --line 'd4 d5'", "list --pattern B@f4", "explore d4 d5",
                                    "export 1 --format pgn --line 'd4 d5'"}) {
    const Ran plain = run("boardlog " + command);
    EXPECT_EQ(plain.out, "") << command;
    EXPECT_THAT(plain.err, HasSubstr("add --variations")) << command;
    EXPECT_NE(out("boardlog " + command + " --variations"), "") << command;
  }
  EXPECT_THAT(run("boardlog search --line 'd4 d6'").err, Not(HasSubstr("variation")));
  EXPECT_THAT(out("boardlog search --pattern B@f4 --variations --format json"),
              HasSubstr(R"("move":3,"at":"1. d4 d5 2. Bf4")"));
  EXPECT_EQ(ids("--text 'GAMBIT the'"), "1");
  EXPECT_EQ(run("boardlog list --text '?!'").status, 2);
}

TEST_F(Repertoires, VariationsAreFoundAmongPackedClocks) {
  out("boardlog import - <<< '1. e4 {[%clk 0:03:00]} (1. b3 {[%clk 0:02:59]}) e5 {[%clk 0:03:00]} "
      "*'");
  EXPECT_EQ(ids("--line b3 --variations"), "7");
  out("boardlog index");
  EXPECT_EQ(ids("--line b3 --variations"), "7");
}

TEST_F(Repertoires, MembershipIsAChangeThatCanBeReverted) {
  out("boardlog collect Ana --white Ana; boardlog collect 'Dutch; won' 4 5");
  EXPECT_EQ(out("boardlog collections --format json"), R"({"name":"Ana","games":3})"
                                                       "\n"
                                                       R"({"name":"Dutch; won","games":2})"
                                                       "\n");
  EXPECT_EQ(out("boardlog collect Ana 2"), "No game needs changing.\n");
  out("boardlog collect Ana --drop --collection 'Dutch; won'");
  EXPECT_EQ(ids("--collection Ana"), "23");
  EXPECT_THAT(out("boardlog history"), HasSubstr("out of \"Ana\""));
  out("boardlog revert 4");
  EXPECT_EQ(ids("--collection Ana"), "234");
  EXPECT_THAT(run("boardlog list --collection ana").err, HasSubstr("Did you mean \"Ana\""));
  for (const std::string words : {"' ' 1", "$'a\\nb' 1", "New 1 99"})
    EXPECT_NE(run("boardlog collect " + words).status, 0) << words;
  EXPECT_EQ(ids("--collection New"), "");
}

TEST_F(Repertoires, OnlyJsonLinesCarryCollections) {
  out("boardlog collect Secret 2 3");
  out("boardlog export --format jsonl | boardlog --db other.db import -");
  EXPECT_EQ(ids("--db other.db --collection Secret"), "23");
  for (const std::string format : {"pgn", "html", "book"})
    EXPECT_THAT(out("boardlog export --format " + format), Not(HasSubstr("Secret"))) << format;
}

TEST_F(Repertoires, ANewGameIsInNoCollection) {
  out("boardlog collect A 1; boardlog fork 1; boardlog fork 1 --at 'd4 d5'; boardlog merge 1 2");
  EXPECT_EQ(ids("--collection A"), "1");
}

TEST_F(Repertoires, MergedCopiesBringTheirCollections) {
  const std::string tags = R"([White "Tal"] [Black "Keres"] [Date "1959.09.07"] [Round "1"] )";
  scratch.write("c.pgn", tags + "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 *\n" + tags +
                             "1. d4 d5 2. c4 e6 3. Nc3 Nf6 *\n");
  out("boardlog import c.pgn; boardlog collect A 7; boardlog collect B 8; boardlog duplicates "
      "--merge");
  EXPECT_EQ(ids("--collection A") + ids("--collection B"), "77");
}

TEST_F(Repertoires, MembershipMakesNoOtherGameAndOutlastsAnEdit) {
  out("boardlog collect A 2 3; boardlog export --format jsonl >all.jsonl; boardlog collect B 2");
  EXPECT_THAT(out("boardlog import all.jsonl 2>&1"), HasSubstr("6 duplicates"));
  out("echo '1. e4 *' >new.pgn; boardlog edit 2 new.pgn");
  EXPECT_EQ(ids("--collection B --moves 1"), "2");
}

TEST_F(Repertoires, ExportAndConvertStripAlike) {
  const std::string options = " --format pgn --limit 1 --strip comments,glyphs";
  EXPECT_THAT(out("boardlog export" + options),
              HasSubstr("1. d4 Nf6 (1... d5 2. c4 {[%clk 0:01:00]} (2. Bf4)) 2. c4 e6"));
  EXPECT_EQ(out("boardlog convert g.pgn" + options), out("boardlog export" + options));
  EXPECT_THAT(out("boardlog export 1 --format html"), HasSubstr("gambit>"));
  EXPECT_THAT(out("boardlog export 1 --format html --strip variations"), Not(HasSubstr("gambit>")));
  EXPECT_EQ(run("boardlog export --format pgn --strip comments,notes").status, 2);
}

TEST_F(Repertoires, ABookHasEveryLineAndDiagramsWhereTheyAreNeeded) {
  const std::string book = out("boardlog export 1 --format book");
  for (const char* part : {"<b>2. Bf4</b>", "<b>2. c4!</b>", "The &#60;gambit&#62;"})
    EXPECT_THAT(book, HasSubstr(part));
  for (const char* part : {"<script", "%c"}) EXPECT_THAT(book, Not(HasSubstr(part)));
  const auto captions = [&](const std::string& game) {
    scratch.write("b.pgn", game);
    return out("boardlog convert b.pgn --format book | grep -oP '(?<=<figcaption>)[^<]*'");
  };
  EXPECT_EQ(captions("1. e4 $220 e5 {[%csl Rf7]} 2. Nf3 (2. f4) Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O "
                     "(5. d3) Be7 *"),
            "After 1. e4\nAfter 1... e5\nAfter 4... Nf6\nAfter 5... Be7\n");
  EXPECT_EQ(captions("[FEN \"7k/8/8/8/8/8/8/KR6 b - - 0 9\"] 9... Kg7 *"),
            "The start\nAfter 9... Kg7\n");
  EXPECT_EQ(out("boardlog convert examples --format book | grep -c '<article>'"),
            out("boardlog convert examples --format jsonl | wc -l"));
}

TEST_F(ShellTest, TheGuideToRepertoiresIsAsPrinted) { expect_as_printed("docs/repertoires.md"); }

}  // namespace
}  // namespace boardlog::testing
