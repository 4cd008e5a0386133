#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

class ShapeCommands : public ShellTest {};

TEST_F(ShapeCommands, TheManualIsAsPrinted) { expect_as_printed("docs/shapes.md"); }

TEST_F(ShapeCommands, ExploreAnswersInTheShapesOwnOrientation) {
  // The same hane in three corners, once after a move elsewhere; and another in a variation.
  scratch.write("g.sgf", R"((;RE[B+R];B[bb];W[cb];B[cc])
                            (;RE[W+R];B[rr];W[rq];B[jj];W[ji];B[qq])
                            (;RE[B+R];B[br];W[cr](;B[cq])(;B[bq])))");
  out("boardlog import g.sgf");
  const std::string explore = "boardlog explore --format csv --shape '###/#../#.b/#.w' ";
  const std::string wide = "boardlog explore --format csv --shape '####/#.../#.bw/#...' ";
  const std::string columns = " | tail -n +2 | cut -d, -f1-5";
  EXPECT_EQ(out(wide + columns), "Black c3,3,2,0,1\n");
  EXPECT_EQ(out(wide + "--variations" + columns), "Black c3,3,2,0,1\nBlack b3,1,1,0,0\n");
  EXPECT_EQ(out(wide + "--result 0-1" + columns), "Black c3,1,0,0,1\n");
  EXPECT_THAT(run(explore).err, HasSubstr("No game has a move inside this shape"));
}

TEST_F(ShapeCommands, TheGameMustBeNamedWhereTwoHaveShapes) {
  out("echo '(;B[aa])' | boardlog import -; echo f5d6c3 | boardlog import -");
  EXPECT_THAT(run("boardlog search --pattern shape:b").err, HasSubstr("go or othello"));
  EXPECT_THAT(out("boardlog search --pattern shape:bbb --game othello --format json"),
              ::testing::AllOf(HasSubstr("\"id\":2"), HasSubstr("\"move\":1")));
  EXPECT_THAT(out("boardlog search --fen '8/8/8/3wb3/3bw3/8/8/8 b'"), HasSubstr("othello"));
  EXPECT_THAT(run("boardlog explore --shape b --game chess").err, HasSubstr("has no shapes"));
  EXPECT_EQ(run("boardlog explore --shape b --game go --depth 2").status, 2);
  EXPECT_EQ(run("boardlog explore --shape b --game go --format pgn").status, 2);
}

}  // namespace
}  // namespace boardlog::testing
