// What a person wrote, protected or merged stays so, and damage is never passed over.
#include <gmock/gmock.h>
#include <unistd.h>

#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class NothingLost : public ShellTest {
 protected:
  void SetUp() override { out(R"(echo '[White "Ann"] 1. e4 e5 *' | boardlog import -)"); }

  /// Two records of one game, which become games 2 and 3, and are merged by change 3.
  void merge_copies() {
    out(R"(for name in a b; do
  echo "[White \"Tal, M\"] [Black \"Fischer, R\"] [Date \"1959.09.07\"] [Annotator \"$name\"]
  1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 d6 5. Be2 O-O 6. Nf3 e5 7. d5 Nbd7 8. Bg5 h6 9. Bh4 a6
  10. O-O Qe8 11. Nd2 Nh7 12. b4 Bf6 1-0" >$name.pgn
done; boardlog import a.pgn b.pgn; boardlog duplicates --merge)");
    ASSERT_EQ(live_games(), "1 2\n");
  }
  std::string live_games() { return out("sqlite3 boardlog.db 'SELECT id FROM games' | xargs"); }
  std::string tag_keys() {
    return out("sqlite3 boardlog.db 'SELECT key FROM tags' | sort | xargs");
  }
};

TEST_F(NothingLost, VisualComesBeforeEditor) {
  EXPECT_EQ(out("VISUAL='sed -i s/e5/e6/' EDITOR=false boardlog edit 1"), "2\n");
  EXPECT_EQ(out("VISUAL= EDITOR='sed -i s/e6/c5/' boardlog edit 1"), "3\n");
}

TEST_F(NothingLost, CtrlCInsideTheEditorIsTheEditorsBusiness) {
  scratch.write("editor", "kill -INT $PPID; kill -QUIT $PPID; sed -i s/e5/e6/ \"$1\"");
  EXPECT_EQ(out("VISUAL='sh editor' boardlog edit 1"), "2\n");
  scratch.write("editor", "kill -INT $$; exit 0");
  EXPECT_THAT(run("TMPDIR=$PWD VISUAL='sh editor' boardlog edit 1").err, HasSubstr("is kept in"));
}

TEST_F(NothingLost, EditStoresNoTagThatNobodyTyped) {
  out(R"(VISUAL="sed -i '2i [Board \"3\"]'" boardlog edit 1)");
  EXPECT_EQ(tag_keys(), "Board White\n");
  out("boardlog export 1 --format pgn | sed 's/e5/e6/; s/Site \"?/Site \"Riga/' | boardlog edit 1 "
      "-");
  EXPECT_EQ(tag_keys(), "Board Site White\n");
}

TEST_F(NothingLost, AWriteProtectedFileIsNotReplaced) {
  out("echo mine >out.pgn; boardlog backup copy.db; cp copy.db was.db; chmod a-w out.pgn copy.db;"
      "boardlog tag 1 Round=2");
  for (const char* command :
       {"export --format pgn -o out.pgn", "convert examples/chess.pgn --format pgn -o out.pgn",
        "repair examples/chess.pgn -o out.pgn", "import examples/chess.pgn --rejects out.pgn",
        "backup copy.db"}) {
    const Ran ran = run(std::string("boardlog ") + command);
    EXPECT_EQ(ran.status, 1) << command;
    EXPECT_THAT(ran.err, HasSubstr("write-protected")) << command;
  }
  EXPECT_EQ(out("cmp copy.db was.db; cat out.pgn"), "mine\n");
}

TEST_F(NothingLost, AReplacedFileKeepsItsGroupAndPermissions) {
  const std::string group = ::geteuid() == 0 ? "4321\n" : out("id -G | xargs -n1 | tail -1");
  EXPECT_EQ(out("group=" + group + R"(touch out.pgn; boardlog backup copy.db
chgrp $group out.pgn copy.db; chmod 640 out.pgn copy.db
boardlog export --format pgn -o out.pgn; boardlog backup copy.db; stat -c '%a %g' out.pgn copy.db)"),
            "640 " + group + "640 " + group);
}

TEST_F(NothingLost, NoSignalLeavesADraft) {
  // Each command waits for a pipe, or for a lock, with its draft made.
  out("mkfifo input; mkdir out");
  for (const char* signal : {"INT", "TERM", "HUP"}) {
    for (const char* command :
         {"convert - --format pgn -o out/x", "repair - -o out/x", "import - --rejects out/x"}) {
      EXPECT_EQ(
          out(std::string("exec 3<>input; boardlog ") + command + " <input >/dev/null 3>&- &\n" +
              "until_true 'ls -A out | grep -q draft'; kill -" + signal +
              " $!; exec 3>&-; wait $! || true; ls -A out"),
          "")
          << signal << ' ' << command;
    }
  }
}

TEST_F(NothingLost, AnInterruptedBackupLeavesNoDraft) {
  out("mkdir out; sqlite3 boardlog.db 'CREATE TABLE ballast AS SELECT zeroblob(100000000)'");
  for (const std::string signal : {"INT", "TERM", "HUP"}) {
    EXPECT_THAT(out("s=" + signal + R"sh(; boardlog backup out/$s &
until compgen -G 'out/.board*' >/dev/null || ! kill -0 $!; do :; done
kill -$s $! || true; wait $! || true; ls -A out)sh"),
                Not(HasSubstr("draft")));
  }
}

TEST_F(NothingLost, ImportingAgainDoesNotBringBackMergedCopies) {
  merge_copies();
  out("boardlog import a.pgn b.pgn");
  EXPECT_EQ(live_games(), "1 2\n");
  out("boardlog revert 3; boardlog revert 4; boardlog import b.pgn");
  EXPECT_EQ(live_games(), "1 2\n");
}

TEST_F(NothingLost, AMergedCopyComesBackOnceTheGameThatTookItInIsRemoved) {
  merge_copies();
  out("boardlog remove 2; boardlog import b.pgn");
  EXPECT_EQ(live_games(), "1 4\n");
}

TEST_F(NothingLost, ACopyThatWasRestoredAndThenRemovedCanBeImported) {
  merge_copies();
  out("boardlog restore 3; boardlog remove 3; boardlog import b.pgn");
  EXPECT_EQ(live_games(), "1 2 4\n");
}

TEST_F(NothingLost, AnEmptyFilterIsRefused) {
  for (const char* flag :
       {"game", "player", "white", "black", "name", "tag", "result", "since", "until", "elo", "eco",
        "opening", "openings", "moves", "reached", "line", "pattern", "sort", "limit"}) {
    for (const char* value : {" ''", " ' '"})
      EXPECT_EQ(run(std::string("boardlog retag Y=1 --") + flag + value).status, 2) << flag;
  }
  EXPECT_NE(run("boardlog retag Y=1 --line 1.").status, 0);
  EXPECT_EQ(tag_keys(), "White\n");
}

TEST_F(NothingLost, ExploreReportsDamageAtAnyLevelOnce) {
  out("echo '1. d4 d5 *' | boardlog import -; boardlog index");
  scratch.sql("DROP TRIGGER start_events_stay; UPDATE start_events SET line = 9 WHERE game_id = 2");
  const Ran ran =
      run("boardlog explore --game chess --depth 3 2>&1 | grep -c 'game 2 is damaged';"
          "boardlog explore --game chess --depth 2 >/dev/null");
  EXPECT_EQ(ran.out, "1\n");
  EXPECT_EQ(ran.status, 3);
}

TEST_F(NothingLost, EventsReportsAForkWhoseParentCannotBeRead) {
  out("boardlog fork 1");
  scratch.sql("DROP TRIGGER commands_stay; UPDATE commands SET parent = 7 WHERE parent = 1");
  const Ran ran = run("boardlog events");
  EXPECT_EQ(ran.status, 3);
  EXPECT_EQ(std::ranges::count(ran.out, '\n'), 1);
  EXPECT_EQ(run("boardlog events --id 2").status, 3);
}

TEST_F(NothingLost, TheCacheNeverGoesIntoTheWorkingFolder) {
  EXPECT_EQ(out(R"(printf 'eco\tname\tpgn\nC20\tOpen\t1. e4 e5\n' >book.tsv; mkdir here; cd here
for value in '' relative; do for home in '' relative "$OLDPWD/home"; do
  XDG_CACHE_HOME=$value HOME=$home boardlog --db ../boardlog.db list --openings ../book.tsv >/dev/null
done; done; ls -A; ls ../home/.cache)"),
            "boardlog\n");
}

TEST_F(NothingLost, CsvKeepsALoneNullAndTextAfterASemicolon) {
  EXPECT_EQ(out("boardlog list --columns Round --format csv"), "Round\n\"\"\n");
  EXPECT_EQ(out(R"(boardlog tag 1 'Round=x;=1+1; "@y;z' >/dev/null
boardlog list --columns Round --format csv)"),
            "Round\n\"x;'=1+1;' \"\"@y;z\"\n");
}

TEST_F(NothingLost, HistoryTellsEachChangeOfALongGame) {
  out(R"sh(boardlog append 1 $(printf 'Nf3 Nf6 Ng1 Ng8 %.0s' $(seq 10))
boardlog annotate 1 --move 40 --comment a; boardlog annotate 1 --move 2 --comment b
boardlog replace 1 --move 2 c5; boardlog append 1 d4 cxd4; boardlog annotate 1 --move 40 --clear
boardlog tag 1 white=Bo Round=1; boardlog retag --unset Round; boardlog undo 1; boardlog remove 1)sh");
  EXPECT_EQ(
      out("boardlog history 1 | sed '1,2d; s/.*  //'"),
      "played 2. Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 ...\nwrote \"a\" at 20... Nf6\nwrote \"b\" at 1... e5\n"
      "1... c5 for 1... e5\nplayed 22. d4 cxd4\ndropped all notes at 20... Nf6\n"
      "White \"Bo\" for \"Ann\"; Round \"1\"\nno Round\ntook back 22... cxd4\nremoved\n");
}

}  // namespace
}  // namespace boardlog::testing
