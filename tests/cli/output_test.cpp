#include <fmt/core.h>

#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

/// Nothing that boardlog writes may destroy what a user has.
class Output : public ShellTest {
 protected:
  Output() {
    scratch.write("d/b.pgn", "1. e4 e4 *\n1. d4 *\n");
    scratch.write("mine", "my text\n");
    out("boardlog import examples/chess.pgn examples/yut.log");
  }

  /// The script must be refused with these words, and leave every file as it was.
  void expect_harmless(const std::string& script, std::string_view words) {
    const std::string files =
        "find . -type f ! -name '.script*' ! -path './.cache/*' | sort | xargs sha256sum";
    const std::string before = out(files);
    const Ran ran = run(script);
    EXPECT_NE(ran.status, 0) << script;
    EXPECT_THAT(ran.err, HasSubstr(words)) << script;
    EXPECT_EQ(out(files), before) << script;
  }
};

TEST_F(Output, NeverReplacesAnInput) {
  out("ln -s d/b.pgn link; ln d/b.pgn twin");
  for (const std::string command :
       {"import d --rejects d/b.pgn", "import d --rejects link", "import d --rejects twin",
        "import - --rejects d/b.pgn < d/b.pgn", "repair d/b.pgn -o ./d/../d/b.pgn",
        "repair -o link < d/b.pgn"})
    expect_harmless("boardlog " + command, "is being read");
  EXPECT_EQ(run("boardlog import d --rejects d/rejects.pgn; cat d/rejects.pgn >&2").status, 0);
  expect_harmless("boardlog import d --rejects d/rejects.pgn", "is being read");
}

TEST_F(Output, NeverReplacesTheBookOfOpenings) {
  scratch.write("books/b.pgn", "[ECO \"B00\"] [Opening \"King's pawn\"] 1. e4 *\n");
  for (const std::string command : {"export 1 --format pgn -o", "convert d --format pgn -o",
                                    "convert d --format pgn --rejects", "import d --rejects"}) {
    for (const std::string start :
         {"boardlog {} books/b.pgn --openings books/b.pgn",
          "boardlog {} books/b.pgn --openings books",
          "BOARDLOG_OPENINGS=books/b.pgn boardlog {} books/b.pgn --eco B"})
      expect_harmless(fmt::format(fmt::runtime(start), command), "is being read");
  }
}

TEST_F(Output, NeverTakesANameThatSQLiteUses) {
  out("boardlog backup other.db; ln -s boardlog.db-wal dangling");
  for (const std::string name : {"boardlog.db-journal", "boardlog.db-wal", "./boardlog.db-shm",
                                 "other.db-journal", "dangling"}) {
    for (const std::string command :
         {"backup ", "export --format jsonl -o ", "import d --rejects "})
      expect_harmless(fmt::format("boardlog {}{}", command, name), "SQLite uses");
  }
}

TEST_F(Output, ReplacesAFileOnlyOnSuccess) {
  expect_harmless("boardlog export 999 --format pgn -o mine", "no game 999");
  expect_harmless("boardlog export 999 --format pgn -o new", "no game 999");
  expect_harmless("boardlog export --format pgn -o mine", "mine is left as it was");
  expect_harmless("boardlog import absent --rejects mine", "no such file");
  expect_harmless("boardlog repair absent -o mine", "cannot be opened");
  expect_harmless("ulimit -f 1; boardlog export --format html -o mine", "cannot be written");
  EXPECT_EQ(run("boardlog export --format pgn -o part; grep -c Event part").out, "2\n");
}

TEST_F(Output, KeepsLinksAndPermissionsAndWritesToStreams) {
  EXPECT_EQ(out("chmod 600 mine; ln -s mine link; boardlog export 3 --format log -o link; "
                "stat -c '%a %F' mine; stat -c %F link; head -1 mine; echo first > log; "
                "boardlog export 3 --format log -o /dev/stdout >> log; head -2 log"),
            "600 regular file\nsymbolic link\n21\nfirst\n21\n");
}

TEST_F(Output, ABackupIsRefusedBesideAJournalThatWouldDamageIt) {
  scratch.write("copy.db-journal", "left by a crash");
  expect_harmless("boardlog backup copy.db", "copy.db-journal");
}

TEST_F(Output, RejectsAreTheBytesThatWereRead) {
  scratch.write("latin", "[White \"J\xF6rg \x81\"]\n1. e4 *\n");
  run("boardlog import latin --encoding windows-1252 --rejects r");
  EXPECT_EQ(read_file(scratch.path("r")), "[White \"J\xF6rg \x81\"]\n1. e4 *\n\n");
  EXPECT_EQ(out("printf '1. e4 {Ż} e4 *\\n\\n1. d4 d4 *\\n\\n' | iconv -t utf-16 > wide; "
                "for flag in '' '--encoding utf-16'; do boardlog import wide $flag --rejects r "
                "&>/dev/null || cmp wide r && echo same; done"),
            "same\nsame\n");
}

TEST_F(Output, CsvAndSvgHoldOnlyText) {
  out(R"(boardlog tag 1 White=$'\e[2Jx\xef\xbf\xbf'; cp d/b.pgn $'\xff.pgn'; boardlog import $'\xff.pgn' || true)");
  EXPECT_THAT(out("boardlog list --format csv"),
              ::testing::AllOf(HasSubstr("\\x1b[2Jx"), HasSubstr("\\xff.pgn")));
  EXPECT_EQ(out("boardlog show 1 --format svg | python3 -c 'import sys, xml.dom.minidom as m; "
                "print(m.parse(sys.stdin).documentElement.tagName)'"),
            "svg\n");
}

TEST_F(Output, AGameHasOneResultEverywhere) {
  scratch.write("many", repeated("1. f3 e5 2. g4 Qh4#\n\n", 70));
  EXPECT_EQ(out(R"sh(boardlog import --keep-duplicates many >/dev/null
      boardlog export 4 --format pgn | grep Result
      boardlog list --result 0-1 --format csv --limit 1 | tail -1 | cut -d, -f1,7
      boardlog show 4 --format json | grep -o '"result":"[^"]*"'
      for _ in 1 2; do boardlog explore --game chess f3 --format json | grep -o '"0-1":[0-9]*'; boardlog index >/dev/null; done)sh"),
            "[Result \"0-1\"]\n4,0-1\n\"result\":\"0-1\"\n\"0-1\":70\n\"0-1\":70\n");
}

TEST_F(Output, TagsThatLookLikeSlipsAreStoredWithAWarning) {
  const Ran ran = run("boardlog tag 1 Result=banana Date=yesterday WhiteElo=high");
  EXPECT_EQ(std::pair(ran.status, ran.out), std::pair(0, std::string("2\n")));
  EXPECT_THAT(ran.err,
              ::testing::AllOf(HasSubstr("banana"), HasSubstr("yesterday"), HasSubstr("high")));
  for (const std::string script :
       {"boardlog tag 1 Result=0-1",
        "boardlog append $(boardlog new chess --tag Result=1-0) f3 e5 g4 Qh4",
        "boardlog append $(boardlog fork 1 --move 0) f3 e5 g4 Qh4",
        "echo '1. f3 e5 2. g4 Qh4 1-0' | boardlog import -"})
    EXPECT_THAT(run(script).err, HasSubstr("but the board shows")) << script;
  EXPECT_THAT(run("boardlog tag 1 Result=1-0 Date=1858").err, IsEmpty());
}

TEST_F(Output, EndlessInputIsRefused) {
  for (const std::string command : {"judge yut", "recover", "repair"}) {
    for (const std::string input :
         {"cat /dev/zero", "cat /dev/urandom", "tr '\\0' x < /dev/zero"}) {
      const Ran ran = run(fmt::format("{} | timeout 120 boardlog {}", input, command));
      EXPECT_EQ(ran.status, 1) << input << " | " << command;
      EXPECT_THAT(ran.err,
                  ::testing::AnyOf(HasSubstr("not a text file"), HasSubstr("past the limit")));
    }
  }
}

}  // namespace
}  // namespace boardlog::testing
