#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

/// Game N is rated 1000 + N, and every tenth is illegal. They fill many batches.
std::string rated_games(int count) {
  std::string text;
  for (int n = 1; n <= count; ++n) {
    const std::string elo = std::to_string(1000 + n);
    text.append("[Event \"E\"]\n[WhiteElo \"").append(elo).append("\"]\n[BlackElo \"").append(elo);
    text += n % 10 == 0 ? "\"]\n\n1. e4 e4 1-0\n\n" : "\"]\n\n1. e4 {a} e5 2. Nf3 0-1\n\n";
  }
  return text;
}

class Streams : public ShellTest {};

TEST_F(Streams, ConvertWritesWhatImportAndExportWould) {
  scratch.write("g", random_archive(700, 30));
  out("boardlog import --keep-duplicates g g examples/*.p?n examples/*.log");
  for (const std::string options :
       {"--format jsonl", "--format csv", "--format html --limit 40", "--format pgn --game chess",
        "--format pdn --game russian", "--format jsonl --result 1-0 --offset 30 --limit 300",
        "--format jsonl --pattern 'next:e4'", "--format jsonl --name morphy --until 1900",
        "--format jsonl --eco C4", "--format csv --table games --moves 10..20",
        "--format csv --table moves --line 'e4 e5'"}) {
    const std::string exported = out("boardlog export " + options);
    EXPECT_GT(exported.size(), 200U) << options;
    for (const char* threads : {"1", "2", "5"}) {
      EXPECT_TRUE(out("boardlog convert g g examples/*.p?n examples/*.log --db none.db " + options +
                      " --threads " + threads) == exported)
          << options << " on " << threads;
    }
  }
  EXPECT_EQ(run("test -e none.db").status, 1);
}

TEST_F(Streams, AGameThatItsTagsRuleOutIsNotCheckedButIsCounted) {
  scratch.write("g.pgn", rated_games(3000));
  const Ran ran =
      run("boardlog convert g.pgn --elo 3499..3501 --table games --columns id,line "
          "--format csv");
  EXPECT_EQ(std::tuple(ran.status, ran.out), std::tuple(1, "id,line\n2499,14989\n2501,15001\n"));
  EXPECT_THAT(ran.err, StartsWith("g.pgn:14999: game 2500, move 2 \"e4\""));
  EXPECT_THAT(ran.err, HasSubstr("Wrote 2 games; 1 refused; 2,997 filtered out.\n"));
}

TEST_F(Streams, ImportStoresOnlyWhatMatchesAndStopsAtItsLimit) {
  scratch.write("g.pgn", rated_games(3000));
  EXPECT_EQ(out("boardlog import g.pgn --elo 2001.. --offset 2 --limit 7"),
            "Imported 7 games; 0 duplicates; 0 refused; 1,002 filtered out.\n");
  EXPECT_EQ(out("boardlog list --columns id,elo --format csv | sed -n '2p;$p'"),
            "1,2003\n7,2009\n");
  EXPECT_EQ(run("boardlog import g.pgn --elo 2001..2010 --json").out,
            "{\"imported\":2,\"duplicates\":7,\"refused\":1}\n");
  EXPECT_EQ(out("boardlog import --game checkers examples/checkers.pdn --pattern w=11 --json"),
            "{\"imported\":1,\"duplicates\":0,\"refused\":0}\n");
  EXPECT_EQ(out("(yes '[Event \"E\"] 1. e4 *' || true) | boardlog convert - --format jsonl --limit "
                "2 | wc -l"),
            "2\n");
  EXPECT_EQ(run("boardlog import g.pgn --sort date").status, 2);
}

TEST_F(Streams, AFilterMissesNoGameForWhatOnlyItsMovesOrItsEncodingShow) {
  scratch.write("g.pgn", rated_games(9));
  EXPECT_EQ(out("boardlog convert g.pgn --tag Result=0-1 --result 0-1 --format jsonl | wc -l"),
            "9\n");
  scratch.write("old.pgn", "[White \"M\xFCller\"]\n\n1. e4 *\n\n[White \"B\"]\n\n1. d4 *\n");
  EXPECT_THAT(run("boardlog convert old.pgn --white Müller --format pgn").err,
              HasSubstr("--encoding"));
  scratch.write("two", "[White \"A\"]\n\n1. 11-15 *\n\n[White \"B\"]\n\n1-0\n");
  EXPECT_THAT(out("boardlog convert two --white B --format jsonl"), HasSubstr("\"checkers\""));
  scratch.write("r.pdn", "1. c3-d4 f6-g5 *\n");
  EXPECT_THAT(out("boardlog convert r.pdn --game russian --format jsonl"),
              HasSubstr("\"russian\""));
}

TEST_F(Streams, ConvertMakesNoFileOfADamagedOneAndReplacesNoneWithAPart) {
  // Large enough to be unpacked on a thread of its own.
  scratch.write("g", random_archive(7000, 80));
  out("zstd -q -1 g; test $(stat -c%s g.zst) -gt 300000; boardlog convert g.zst --format jsonl | "
      "cmp - g");
  std::string packed = read_file(scratch.path("g.zst"));
  scratch.write("cut.zst", packed.substr(0, packed.size() - 9));
  packed[packed.size() - 2] ^= 1;
  scratch.write("bad.zst", packed + packed);
  const Ran damaged = run("boardlog convert bad.zst --format jsonl -o new; test ! -e new");
  EXPECT_EQ(damaged.status, 0);
  EXPECT_THAT(damaged.err, HasSubstr("must not be used"));
  EXPECT_EQ(run("boardlog split bad.zst --games 100 -o parts; ls -A parts").out, "");

  EXPECT_EQ(run("echo old >kept; boardlog convert cut.zst --format jsonl -o kept").status, 1);
  EXPECT_EQ(read_file(scratch.path("kept")), "old\n");
  EXPECT_EQ(run("boardlog convert cut.zst --format jsonl -o new").status, 1);
  EXPECT_THAT(read_file(scratch.path("g")), StartsWith(read_file(scratch.path("new"))));
  EXPECT_GT(read_file(scratch.path("new")).size(), 1'000'000U);
}

TEST_F(Streams, ConvertKeepsItsInputAndItsRejectsApartFromItsOutput) {
  scratch.write("g.pgn", rated_games(10));
  EXPECT_EQ(run("boardlog convert g.pgn --format pgn -o g.pgn").status, 2);
  EXPECT_EQ(run("boardlog convert g.pgn --format pgn -o a --rejects ./a").status, 2);
  EXPECT_EQ(run("echo old >a; boardlog convert g.pgn --format pgn -o a --rejects b; grep -c Event "
                "a b g.pgn")
                .out,
            "a:9\nb:1\ng.pgn:10\n");
}

TEST_F(Streams, CtrlCLeavesNoFileAndNoDraft) {
  scratch.write("g", random_archive(3000, 60));
  out("mkdir d; mkfifo pipe");
  for (const std::string command :
       {"split pipe --games 10 -o d", "convert pipe --format jsonl -o d/f",
        "convert pipe --table moves --format parquet -o d/f"}) {
    if (command.find("parquet") != std::string::npos && !has_program("boardlog-parquet")) continue;
    // To the whole group of processes, as a terminal sends it.
    const Ran ran = run("set -m; boardlog " + command + R"sh( & exec 3>pipe; cat g >&3
        until_true '[[ $(ls -A d) ]]'; kill -INT -$!; exec 3>&-; wait $!; echo $?; ls -A d)sh");
    EXPECT_EQ(ran.out, "130\n") << command << ran.err;
  }
}

TEST_F(Streams, SlipsAreToldOf) {
  const auto said = [&](const std::string& options) {
    return run("boardlog convert examples/checkers.pdn " + options).err;
  };
  EXPECT_THAT(said("--format pdn --pattern iqp"), HasSubstr("The pattern is taken for chess"));
  EXPECT_THAT(said("--format pdn --line 11-15"), HasSubstr("unless --game says"));
  EXPECT_THAT(said("--format pdn -o a.pdn.zst"), HasSubstr("not packed"));
  EXPECT_THAT(said("missing --format pdn --limit 1"), HasSubstr("missing: no such file"));
  EXPECT_THAT(said("--format csv --table games --columns rating"), HasSubstr("no column rating"));
}

TEST_F(Streams, SplitCutsBetweenGamesAndLosesNoByte) {
  scratch.write("club.pgn", "Our games\n\n" + rated_games(25) +
                                "[Event \"x\"]\n\n1. e4 {\n[Event \"y\"]\n} *\nEnd\n");
  EXPECT_EQ(out("gzip -k club.pgn; boardlog split club.pgn.gz --games 13 -o d; ls -A d; zstdcat "
                "d/* | cmp - club.pgn"),
            "Split 26 games into 2 shards.\nclub-000001.pgn.zst\nclub-000002.pgn.zst\n");
  EXPECT_EQ(run("boardlog import d/club-000002.pgn.zst --json").out,
            "{\"imported\":12,\"duplicates\":0,\"refused\":1}\n");
  const Ran again = run("boardlog split club.pgn --games 5 -o d; ls -A d | wc -l");
  EXPECT_EQ(again.out, "2\n");
  EXPECT_THAT(again.err, HasSubstr("club-000001.pgn.zst is there already"));
  EXPECT_EQ(out("boardlog split - --name may --games 30 -o d <club.pgn >&2; ls d | tail -1"),
            "may-000001.zst\n");
}

TEST_F(Streams, ShardsOfEveryFormatHoldTheGamesOfTheirFile) {
  scratch.write("list.json",
                R"([{"game":"chess","moves":["e4"]},{"game":"chess","moves":["d4"]}])");
  scratch.write("titled.log", "One\ne2 e4\ne7 e5\n\nTwo\nd2 d4\nd7 d5\n");
  out("cat examples/*.log examples/*.p?n >mixed; iconv -t UTF-16 examples/chess.pgn >wide.pgn\n"
      "zip -q all.zip examples/*.p?n examples/*.log");
  for (const std::string file : {"list.json", "titled.log", "mixed", "wide.pgn", "all.zip"}) {
    const std::string whole = out("boardlog convert --format jsonl " + file);
    EXPECT_EQ(out("rm -rf d; boardlog split --games 1 -o d " + file +
                  " >&2; boardlog convert d --format jsonl"),
              whole)
        << file;
    EXPECT_EQ(out("ls d | wc -l"), std::to_string(std::ranges::count(whole, '\n')) + "\n") << file;
  }
}

}  // namespace
}  // namespace boardlog::testing
