#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

/// Each test runs with no index, and with one.
class OpenRights : public ShellTest, public ::testing::WithParamInterface<bool> {
 protected:
  void import(const std::string& games) {
    scratch.write("g.pgn", games);
    out("boardlog import g.pgn");
    if (GetParam()) out("boardlog index");
  }

  /// The values of one field in the rows of an answer, with a space after each.
  std::string each(const std::string& field, const std::string& command) {
    return out("boardlog " + command + " --format json | grep -o '\"" + field +
               R"(":[^,]*' | cut -d: -f2 | tr -d '"' | tr '\n' ' ')");
  }
};

TEST_P(OpenRights, CastlingCountsOnlyWhereItIsGiven) {
  import(R"(1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O 1-0
            1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 4. Nf3 Nf6 5. Bc4 Bc5 6. d3 d6 0-1
            1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. d3 O-O *
            1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. Rf1 Rf8 5. Rh1 Rh8 6. a3 *)");
  const std::string fen = "'rnbqk2r/pppp1ppp/5n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w";
  EXPECT_EQ(each("move", "search --fen " + fen + "'"), "6 10 6 6 ");
  EXPECT_EQ(each("id", "list --reached " + fen + "'"), "1 2 3 4 ");
  EXPECT_EQ(each("id", "search --fen " + fen + " -'"), "2 ");
  EXPECT_EQ(each("id", "search --fen " + fen + " KQkq - 0 1'"), "1 3 4 ");
  // The last game is there twice, and counts at its first arrival.
  EXPECT_EQ(each("games", "explore --fen " + fen + "'"), "2 1 1 ");
  EXPECT_EQ(each("games", "explore --fen " + fen + "' d3"), "1 1 ");
  EXPECT_EQ(each("move", "explore --fen " + fen + "' O-O"), "O-O ");
  EXPECT_THAT(each("move", "explore --depth 2 --limit 1 --fen " + fen + "'"),
              ::testing::AnyOf("d3 d6 ", "d3 O-O "));
}

TEST_P(OpenRights, EnPassantCountsOnlyWhereItIsGiven) {
  import(R"(1. e4 d5 2. e5 f5 3. exf6 *
            1. e4 f5 2. e5 d5 3. exd6 *
            1. e3 d6 2. e4 d5 3. Nf3 f5 4. e5 Nf6 5. Ng1 Ng8 6. a3 *)");
  const std::string fen = "'rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w";
  EXPECT_EQ(each("id", "search --fen " + fen + "'"), "1 2 3 ");
  EXPECT_EQ(each("id", "search --fen " + fen + " KQkq'"), "1 2 3 ");
  EXPECT_EQ(each("id", "search --fen " + fen + " KQkq -'"), "3 ");
  EXPECT_EQ(each("id", "search --fen " + fen + " KQkq d6'"), "2 ");
  EXPECT_THAT(each("move", "explore --fen " + fen + "'"),
              ::testing::AllOf(HasSubstr("exd6"), HasSubstr("exf6"), HasSubstr("a3")));
  EXPECT_EQ(run("boardlog explore --fen " + fen + "' exd6").status, 0);
  EXPECT_THAT(run("boardlog explore --format pgn --fen " + fen + "'").err,
              HasSubstr("a record needs one start"));
}

TEST_P(OpenRights, AnyRookMayHaveTheRightInChess960) {
  std::string games;
  for (const std::string rest :
       {R"(Gb - 0 1"] 1. O-O)", R"(H - 0 1"] 1. a3)", R"(- - 0 1"] 1. a3)"})
    games += R"([Variant "Chess960"] [FEN "1r1k4/p7/8/8/8/8/P7/3K2RR w )" + rest + " *\n";
  import(games);
  const std::string fen = "'1r1k4/p7/8/8/8/8/P7/3K2RR w";
  EXPECT_EQ(each("id", "search --fen " + fen + "'"), "1 2 3 ");
  EXPECT_EQ(each("id", "search --fen " + fen + " H'"), "2 ");
  EXPECT_EQ(each("move", "explore --fen " + fen + "'"), "a3 O-O ");
}

INSTANTIATE_TEST_SUITE_P(Index, OpenRights, ::testing::Bool());

class MixedKinds : public ShellTest {
 protected:
  void SetUp() override {
    scratch.write("g.pgn", R"([White "Bo"] [Black "Cy"] 1. e4 e5 2. Nf3 1-0
                              [White "Di"] [Black "Ed"] 1. d4 d5 0-1)");
    scratch.write("g.pdn", R"([Black "Al"] [White "Zed"] 1. 11-15 1-0)");
    out("boardlog import g.pgn g.pdn");
  }
};

TEST_F(MixedKinds, LengthCountsMovesAsPlayersDo) {
  EXPECT_EQ(ids("--length 2"), "1");
  EXPECT_EQ(ids("--length ..1"), "23");
  EXPECT_EQ(ids("--sort length"), "231");
}

TEST_F(MixedKinds, TheFirstPlayerIsWhoeverMovesFirst) {
  EXPECT_EQ(ids("--sort first"), "312");
  EXPECT_EQ(ids("--sort second --reverse"), "321");
  EXPECT_THAT(out("boardlog list --game checkers"), ::testing::ContainsRegex("Al +Zed +1-0"));
}

TEST_F(MixedKinds, AFormatThatHoldsNoneOfTheGamesWritesNoFile) {
  const Ran ran = run("boardlog export --game chess --format pdn -o none.pdn");
  EXPECT_NE(ran.status, 0);
  EXPECT_THAT(ran.err, HasSubstr("left out 2 games"));
  EXPECT_NE(run("test -e none.pdn").status, 0);
  EXPECT_NE(run("boardlog export --format pdn -o some.pdn").status, 0);
}

TEST_F(MixedKinds, AnEmptyExportIsExplained) {
  EXPECT_THAT(run("boardlog export 1 --game checkers --format pdn").err, HasSubstr("None of the"));
}

TEST_F(MixedKinds, SimilarGamesAreOfOneKindAndTheNearestComesFirst) {
  const auto found = [&](const std::string& more) {
    return out("boardlog search --similar --format json " + more +
               R"sh( | grep -oE '"(id|move|at|distance)":[^,]*' | cut -d: -f2 | tr '\n' ' ')sh");
  };
  EXPECT_EQ(found("--like 2"), "2 2 0 1 0 4 ");
  EXPECT_EQ(found("--like 2 --move 0"), "1 0 0 2 0 0 ");
  EXPECT_EQ(found("--like 2 --limit 1 --offset 1"), "1 0 4 ");
  EXPECT_EQ(found("--like 2 --white Bo"), "1 0 4 ");
  out("boardlog branch 1 '1. d4 Nf6'");
  EXPECT_EQ(found("--like 2 --white Bo --variations"), "1 1 \"1. d4\" 2 ");
  EXPECT_NE(run("boardlog search --similar --pattern iqp").status, 0);
  EXPECT_NE(run("boardlog search --similar --like 1 --sort date").status, 0);
}

}  // namespace
}  // namespace boardlog::testing
