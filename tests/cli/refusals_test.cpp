// What programs are told of a refusal, and how the terminal words one.

#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;

class Refusals : public ShellTest {
 protected:
  void SetUp() override { out("boardlog import examples/chess.pgn"); }
  std::string refusal_of(const std::string& words) {
    return run("boardlog --errors json " + words).err;
  }
};

TEST_F(Refusals, EachAboutAGameHasItsCodeAndFacts) {
  EXPECT_THAT(refusal_of("show 9"),
              AllOf(HasSubstr(R"("code":"no_such_game")"), EndsWith("\"id\":9}\n")));
  EXPECT_THAT(refusal_of("show 1 --move 34"),
              AllOf(HasSubstr("out_of_range"), HasSubstr(R"("least":0,"most":33)")));
  EXPECT_THAT(
      refusal_of("undo 1 --expect-version 7"),
      AllOf(HasSubstr("version_conflict"), HasSubstr(R"("id":1,"version":1,"expected":7)")));
  EXPECT_THAT(refusal_of("append 1 Ke7"),
              AllOf(HasSubstr("illegal_move"),
                    HasSubstr(R"("move":34,"text":"Ke7","rule":"move after the end")")));
  EXPECT_THAT(refusal_of("tag 1 $'Site=a\\nb'"), HasSubstr("bad_tag"));
  EXPECT_THAT(refusal_of("explore e4 e5 e5"), HasSubstr(R"("move":3)"));
  EXPECT_THAT(refusal_of("backup -"), HasSubstr(R"("code":"usage")"));
  EXPECT_THAT(refusal_of("remove 1 --expect-version 2"), HasSubstr("version_conflict"));
  out("boardlog remove 1");
  EXPECT_THAT(refusal_of("log 1"), HasSubstr(R"("code":"removed")"));
}

TEST_F(Refusals, AParameterIsWordedAsItsFlagOrArgument) {
  scratch.write("old.pgn", "[White \"M\xfcller\"] 1. e4 *\n");
  EXPECT_THAT(refusal_of("import old.pgn"),
              AllOf(HasSubstr("--encoding"), HasSubstr(R"("parameter":"encoding")")));
  EXPECT_THAT(refusal_of("list --elo high"), HasSubstr(R"("parameter":"elo")"));
  EXPECT_EQ(run("boardlog tag 1").err, "boardlog: give KEY=VALUE or --unset\n");
  EXPECT_THAT(run("boardlog list --tag 'Event=‹game›'").err, HasSubstr("--tag \"Event=‹game›\""));
  EXPECT_THAT(out("for c in $(boardlog --help | grep -oP '^  \\K[a-z]+(?=  )'); do boardlog $c "
                  "--help; done"),
              AllOf(HasSubstr("With --like"), Not(HasSubstr("‹"))));
}

TEST_F(Refusals, ARefusedStartOrImportMakesNoDatabase) {
  EXPECT_THAT(refusal_of("--db other.db new chess --fen nonsense"), HasSubstr("bad_fen"));
  EXPECT_THAT(refusal_of("--db other.db new chess --tag FEN=x"), HasSubstr("bad_tag"));
  EXPECT_THAT(refusal_of("--db other.db import absent"), HasSubstr("unreadable_file"));
  EXPECT_FALSE(std::filesystem::exists(scratch.path("other.db")));
}

TEST_F(Refusals, AnImportOrAJudgeNamesTheLineTheMoveAndTheRule) {
  scratch.write("f", "1. d4 *\n\n1. e4\ne4 *");
  EXPECT_THAT(refusal_of("import f --rejects r"),
              HasSubstr(R"("line":4,"game":2,"move":2,"text":"e4","rule":"no piece can)"));
  EXPECT_EQ(read_file(scratch.path("r")), "1. e4\ne4 *\n\n");
  EXPECT_THAT(refusal_of("judge messenger <<<$'1\\ne2 e9'"),
              HasSubstr(R"("rule":"off the board")"));
  EXPECT_THAT(refusal_of("judge messenger <<<Minutes"), HasSubstr("no_game_found"));
}

TEST_F(Refusals, WhatIsLeftOutIsNamedAndTheRestIsGiven) {
  const Ran ran = run("boardlog --errors json final 2 3 1 --format fen");
  EXPECT_THAT(ran.out, AllOf(::testing::StartsWith("1\t"), HasSubstr("\n2\t")));
  EXPECT_THAT(ran.err, EndsWith("\"id\":3}\n"));
  out("boardlog new yut");
  EXPECT_THAT(refusal_of("export --format pgn -o two.pgn"), HasSubstr("wrong_format"));
  EXPECT_THAT(read_all(read_file(scratch.path("two.pgn"))).games, SizeIs(2));
}

}  // namespace
}  // namespace boardlog::testing
