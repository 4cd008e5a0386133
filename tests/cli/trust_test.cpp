#include <unistd.h>

#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

using Trust = ShellTest;
using Concurrency = ShellTest;

TEST_F(Trust, AnAppendThatPrintedItsVersionSurvivesAKill) {
  // Each round waits for an append of its own, and the kill then lands somewhere in a later one.
  EXPECT_EQ(out(R"sh(boardlog new yut >/dev/null
      for round in $(seq 12); do
        : > printed
        setsid bash -c 'while :; do boardlog append 1 "A FBBB" "a FBBB" >> printed; done' & writer=$!
        until_true '[[ -s printed ]]'; sleep "0.0$((round % 9))"
        kill -9 -- -$writer; wait $writer 2>/dev/null || true
        version=$(tail -1 printed)
        boardlog show 1 --version "$version" --format json | grep -c "\"moves\":$((2 * version - 2)),"
        boardlog check >/dev/null
      done)sh"),
            repeated("1\n", 12));
}

/// Feeds an import until it has committed something, signals it, and then runs it again.
std::string interrupted_import(std::string_view signal) {
  return R"sh(boardlog --db whole.db import g >/dev/null
      mkfifo pipe; set -m; boardlog import pipe >/dev/null 2>told & importer=$!
      exec 3>pipe; head -c 250000 g >&3; sleep 0.6; head -c 500000 g | tail -c 250000 >&3
      until_true 'boardlog show 1 &>/dev/null'
      kill -)sh" +
         std::string(signal) + R"sh( $importer; wait $importer 2>/dev/null || echo $?; exec 3>&-
      boardlog check >/dev/null
      boardlog import g --json | grep -vc -e 'imported":0' -e 'duplicates":0'
      cmp <(boardlog export --format jsonl) <(boardlog --db whole.db export --format jsonl); cat told)sh";
}

TEST_F(Trust, AKilledImportLeavesWholeGamesAndASecondRunCompletesIt) {
  scratch.write("g", random_archive(3000, 20));
  EXPECT_EQ(out(interrupted_import("KILL")), "137\n1\n");
}

TEST_F(Trust, CtrlCStopsAnImportCleanlyAndSaysHowFarItGot) {
  scratch.write("g", random_archive(3000, 20));
  EXPECT_THAT(out(interrupted_import("INT")),
              ::testing::StartsWith("130\n1\nInterrupted: stopped after reading "));
}

TEST_F(Concurrency, OfWritersWithTheSameExpectedVersionExactlyOneWins) {
  EXPECT_EQ(out(R"sh(boardlog new chess >/dev/null
      for file in a b c d e f g h; do (boardlog append 1 ${file}4 --expect-version 1 2>/dev/null || echo "lost $?") & done | sort | uniq -c | xargs)sh"),
            "1 2 7 lost 1\n");
}

TEST_F(Concurrency, WritersThatRaceToCreateTheFileAllSucceed) {
  EXPECT_EQ(out("for round in 1 2 3; do for _ in $(seq 8); do boardlog --db $round.db new yut 2>&1 "
                "& done | sort | xargs; done"),
            repeated("1 2 3 4 5 6 7 8\n", 3));
}

TEST_F(Concurrency, AppendsReadsAndBackupsAllSucceedDuringAnImport) {
  scratch.write("g", random_archive(1000, 10));
  EXPECT_EQ(out(R"sh(for _ in $(seq 8); do boardlog new chess; done >/dev/null
      (until [[ -e done ]]; do cat g; sleep 0.02; done) | boardlog import --keep-duplicates - >/dev/null & importer=$!
      until_true 'boardlog show 9 &>/dev/null'
      for id in $(seq 8); do
        (for move in Nf3 Nf6 Ng1 Ng8; do boardlog append "$id" $move; boardlog show "$id" >/dev/null; done 2>&1 | xargs) &
      done | uniq -c | xargs
      boardlog backup copy.db; touch done; wait $importer
      boardlog --db copy.db check | cut -d: -f2; boardlog check | cut -d: -f2)sh"),
            "8 2 3 4 5\n all is sound.\n all is sound.\n");
}

TEST_F(Concurrency, FollowPrintsEventsAsTheyHappen) {
  EXPECT_EQ(out(R"sh(boardlog new chess >/dev/null; boardlog events --follow > seen & follower=$!
      until_true 'grep -q started seen'; boardlog append 1 e4 >/dev/null; until_true 'grep -q e2e4 seen'
      kill $follower; wc -l < seen)sh"),
            "2\n");
}

TEST_F(Trust, AFullDiskGivesStatusThreeAndLeavesTheDatabaseSound) {
  scratch.write("g", random_archive(2000, 40));
  out("boardlog new chess");
  const Ran ran = run("ulimit -f $(( $(stat -c %s boardlog.db) / 1024 + 16 )); boardlog import g");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.err, HasSubstr("full"));
  EXPECT_EQ(out("boardlog check"), "Checked 1 game and 1 event: all is sound.\n");
}

TEST_F(Trust, ADamagedGameGivesStatusThreeAndTheOthersAreStillExported) {
  out("boardlog import examples/chess.pgn");
  std::string bytes = read_file(scratch.database());
  bytes[bytes.find("Morphy")] = 'N';
  write_file(scratch.database(), bytes);
  for (const std::string command : {"show 1", "final", "check", "export --format pgn"}) {
    const Ran ran = run("boardlog " + command);
    EXPECT_EQ(ran.status, 3) << command;
    EXPECT_THAT(ran.out + ran.err,
                ::testing::AllOf(HasSubstr("game 1 is damaged"), Not(HasSubstr("Norphy"))))
        << command;
  }
  EXPECT_THAT(run("boardlog export --format pgn").out, HasSubstr("Be7# 1-0"));
}

TEST_F(Trust, CorruptSnapshotsChangeNoAnswerAndRebuildMendsThem) {
  scratch.write("g", repeated("Nf3 Nf6 Ng1 Ng8 ", 200) + "e4");
  const std::string board = out("boardlog import g >/dev/null; boardlog show 1 --move 600");
  scratch.sql("UPDATE snapshots SET data = replace(data, '1', '2')");
  EXPECT_EQ(out("boardlog show 1 --move 600"), board);
  EXPECT_THAT(run("boardlog check").out, HasSubstr("snapshot"));
  EXPECT_THAT(out("boardlog rebuild; boardlog check"), HasSubstr("all is sound"));
}

TEST_F(Trust, ForeignAndNewerFilesAreRefusedUntouched) {
  const auto expect_refused = [&](std::string_view mention) {
    const std::string before = read_file(scratch.database());
    for (const std::string command : {"list", "new yut", "import examples/yut.log", "rebuild"}) {
      const Ran ran = run("boardlog " + command);
      EXPECT_EQ(ran.status, 3) << command;
      EXPECT_THAT(ran.err, HasSubstr(mention));
    }
    EXPECT_TRUE(read_file(scratch.database()) == before);
    EXPECT_EQ(out("rm boardlog.db; ls"), "examples\n");
  };
  scratch.write("boardlog.db", "x");
  expect_refused("not a boardlog database");
  scratch.sql("PRAGMA journal_mode = WAL; CREATE TABLE theirs (x)");
  expect_refused("not a boardlog database");
  out("boardlog new yut");
  scratch.sql("PRAGMA user_version = 999");
  expect_refused("newer release");
}

TEST_F(Trust, ADatabaseInAReadOnlyFolderCanBeRead) {
  // Root may write anywhere, so it hands over to a user who may not.
  const std::string reader = ::geteuid() == 0
                                 ? "setpriv --reuid=65534 --regid=65534 --clear-groups ./boardlog "
                                 : "./boardlog ";
  out("boardlog import examples/yut.log; boardlog index; cp \"$(command -v boardlog)\" .; mkdir "
      "ro; mv boardlog.db ro; chmod 755 . boardlog; chmod 444 ro/*; chmod 555 ro");
  EXPECT_THAT(out(reader + "--db ro/boardlog.db show 1; " + reader + "--db ro/boardlog.db check"),
              HasSubstr("all is sound"));
  const Ran write = run(reader + "--db ro/boardlog.db undo 1");
  EXPECT_EQ(write.status, 3);
  EXPECT_THAT(write.err, HasSubstr("read-only"));
  out("chmod 755 ro");
}

}  // namespace
}  // namespace boardlog::testing
