// A file is never garbled in silence, and a refusal says what to do next.

#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

class Misreading : public ShellTest {
 protected:
  void SetUp() override {
    out(R"(printf '[White "Müller"]\n\n1. e4 *\n\n' > new.pgn
           printf '[White "J\xfcrgen"]\n\n1. d4 *\n\n' > old.pgn)");
  }
};

TEST_F(Misreading, Utf8UnderAOneByteEncodingIsRefusedByEveryReader) {
  for (const std::string command : {"import", "import --player Müller", "convert --format pgn",
                                    "repair", "split --games 1 -o d"}) {
    for (const std::string encoding : {"latin1", "windows-1252", "koi8-r"}) {
      const Ran ran = run(("boardlog " + command).append(" new.pgn --encoding ").append(encoding));
      EXPECT_EQ(ran.status, 1) << command;
      EXPECT_THAT(ran.out + ran.err, HasSubstr("it is UTF-8 text, which --encoding " + encoding));
    }
  }
  EXPECT_EQ(out("boardlog list --format json"), "");
}

TEST_F(Misreading, AMixedFileLosesNothing) {
  run("cat old.pgn new.pgn | boardlog import - --encoding latin1 --rejects rest.pgn");
  out("boardlog import rest.pgn");
  EXPECT_EQ(out("boardlog list --columns white --format csv"), "white\nJürgen\nMüller\n");
}

TEST_F(Misreading, AWideEncodingIsTakenAtItsWord) {
  // These two characters in GBK happen to be valid UTF-8 too.
  out(R"(printf '[White "毛茅"]\n\n1. e4 *\n' | iconv -f utf-8 -t gbk | boardlog import - --encoding gbk
         iconv -f utf-8 -t utf-16le new.pgn | boardlog import - --encoding utf-16le)");
  EXPECT_EQ(out("boardlog list --columns white --format csv"), "white\n毛茅\nMüller\n");
}

TEST_F(Misreading, AnAmbiguousMoveIsFirstTakenForOneThatItFits) {
  const auto first_two = [&](const std::string& game) {
    return out("echo '" + game +
               R"(' | boardlog repair | grep -o ' is [^ ]*$' | sed -n 1,2p | sort)");
  };
  EXPECT_EQ(first_two("1. Nf3 c6 2. d3 h6 3. Nd2 a5 1-0"), " is Nbd2\n is Nfd2\n");
  EXPECT_EQ(first_two(R"([GameType "21"] [FEN "B:W6,7,14,15:B2"] 1. 2x18 *)"),
            " is 2x11x18\n is 2x9x18\n");
}

TEST_F(Misreading, ARefusedRevertNamesOnlyTheChangesThatStand) {
  out(R"(boardlog import examples/chess.pgn
         boardlog tag 1 Round=2; boardlog revert 2
         boardlog annotate 1 --move 1 --comment Good; boardlog new chess; boardlog remove 2)");
  EXPECT_THAT(run("boardlog revert 1").err,
              ::testing::EndsWith("in the way: change 6 (remove), change 4 (annotate)\n"));
  EXPECT_THAT(out("boardlog history"), HasSubstr("(undone by 3)"));
  EXPECT_THAT(out("boardlog revert 4; boardlog revert 3; boardlog history"),
              ::testing::AllOf(HasSubstr("(undone by 8)"), ::testing::Not(HasSubstr("by 3"))));
}

}  // namespace
}  // namespace boardlog::testing
