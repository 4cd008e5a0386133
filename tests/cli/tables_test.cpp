#include <fmt/core.h>

#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

constexpr std::string_view table_games = R"([Event "=Open, \"A\""]
[Date "2019.03.07"]
[White "Ærø"]
[Black "?"]
[Result "1-0"]
[WhiteElo "1850"]
[BlackElo "?"]
[ECO "C20"]
[Opening "Open game"]
[TimeControl "180+2"]

{Before.} 1. e4 {[%clk 0:02:58.5] Good [%eval 0.31] move.} {Yes.} e5 {[%eval #-3]} (1... c5 {No.}) 2. -- 1-0

[Date "2019.02.30"]
[Result "*"]
[FEN "4k3/P7/8/8/8/8/8/4K2R w K - 0 30"]

30. O-O Kd7 31. a8=Q *

[Date "1988.??.??"]
[GameType "21"]

1. 11-15 0-1
)";

class Tables : public ShellTest {
 protected:
  void SetUp() override {
    scratch.write("g", table_games);
    out("boardlog import g");
  }
};

class Parquet : public Tables {
 protected:
  void SetUp() override {
    if (!has_program("boardlog-parquet") || !has_program("duckdb"))
      GTEST_SKIP() << "Arrow and DuckDB are not installed; scripts/test does that with micromamba";
    Tables::SetUp();
  }
  std::string ask(std::string_view sql) {
    scratch.write("q.sql", sql);
    return out("duckdb -list -noheader -nullvalue NULL <q.sql");
  }
};

TEST_F(Tables, MovesHaveTheirMeasuresAsNumbers) {
  EXPECT_EQ(
      out("boardlog export --table moves --format csv"),
      "id,move,played,uci,fen,clock,eval,mate,comment,side,glyph,time_spent,loss\n"
      "1,1,e4,e2e4,rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1,178.5,31,,Good move. "
      "Yes.,white,,,0\n"
      "1,2,e5,e7e5,rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2,,,-3,,black,,,0\n"
      "1,3,'--,0000,rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 1 2,,,,,white,,,\n"
      "2,1,O-O,e1g1,4k3/P7/8/8/8/8/8/5RK1 b - - 1 30,,,,,white,,,\n"
      "2,2,Kd7,e8d7,8/P2k4/8/8/8/8/8/5RK1 w - - 2 31,,,,,black,,,\n"
      "2,3,a8=Q,a7a8q,Q7/3k4/8/8/8/8/8/5RK1 b - - 0 31,,,,,white,,,\n"
      "3,1,11-15,,\"W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15\",,,,,black,"
      ",,\n");
}

TEST_F(Tables, WhatIsUnknownOfAGameIsEmpty) {
  EXPECT_EQ(
      out("boardlog export 3 --table games --format csv"),
      "id,game,white,black,white_elo,black_elo,date,event,result,eco,opening,time_control,moves,"
      "tags\n"
      R"(3,checkers,,,,,,,0-1,,,,1,"{""Date"":""1988.??.??"",""GameType"":""21"",""Result"":""0-1""}")"
      "\n");
  EXPECT_EQ(out("boardlog export 1 2 --table games --format csv --columns date,event,result,Date"
                " 2>&1 || true; boardlog export 1 2 --table games --format csv --columns "
                "date,event,result,FEN"),
            "boardlog: the column Date is named twice\n"
            "date,event,result,FEN\n2019-03-07,\"'=Open, "
            "\"\"A\"\"\",1-0,\n,,,4k3/P7/8/8/8/8/8/4K2R w K - 0 30\n");
}

TEST_F(Tables, ASignedNumberInATagIsNoFormula) {
  EXPECT_EQ(out("boardlog tag 1 A=+6 B=-6 C=-6+A1 >&2; boardlog export 1 --table games --columns "
                "A,B,C --format csv"),
            "A,B,C\n+6,-6,'-6+A1\n");
}

TEST_F(Tables, DigestsAreEqualForDuplicatesAlone) {
  scratch.write(
      "d",
      "[A \"1\"] [B \"2\"] 1. e4 *\n[B \"2\"] [A \"1\"] 1. e2e4 *\n[A \"2\"] [B \"1\"] 1. e4 *\n"
      "[A \"1\"] [B \"2\"] 1. e4 {c} *\n[A \"1\"] [B \"2\"] 1. e3 *\n");
  EXPECT_EQ(out("boardlog convert d --table games --columns digest --format csv | sed 1d | uniq -c "
                "| cut -c7"),
            "2\n1\n1\n1\n");
}

TEST_F(Tables, AFileForEachMonthCanNumberItsGamesAfresh) {
  out("boardlog remove 2; boardlog new yut; boardlog new chess --tag Date=2019.03.01");
  const std::string command =
      "boardlog export --table games --columns id,game --format csv --by-month --first-id 101 -o d";
  EXPECT_EQ(out(command + "; cd d; grep -rv id,game . | sort -st: -k1,1"),
            "./month=1988-00/games.csv:102,checkers\n./month=2019-03/games.csv:104,chess\n"
            "./month=2019-03/games.csv:101,chess\n./month=unknown/games.csv:103,yut\n");
  EXPECT_THAT(run(command).err, HasSubstr("is there already"));
}

TEST_F(Tables, OptionsThatDoNotGoTogetherAreWrongUsage) {
  for (const std::string options :
       {"--format parquet", "--format pgn --table games", "--format csv --columns id",
        "--format csv --table moves --columns white", "--format csv --table games --by-month",
        "--format csv --by-month -o d", "--format csv --first-id 2",
        "--format csv --table games --by-month -o d --limit 1"}) {
    const Ran ran = run("boardlog export " + options);
    EXPECT_EQ(std::tuple(ran.status, ran.out), std::tuple(2, "")) << options;
  }
}

TEST_F(Tables, WithoutTheParquetPartTheMessageSaysWhatToRun) {
  scratch.write("dies", "#!/bin/sh\necho boardlog cells 1\n");
  const std::string command = " boardlog export --table games --format parquet -o kept";
  out("echo old >kept; chmod +x dies");
  for (const std::string program : {"./missing", "true"}) {
    const Ran ran = run(fmt::format("BOARDLOG_PARQUET={}{}", program, command));
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("run scripts/parquet"));
  }
  EXPECT_EQ(run("BOARDLOG_PARQUET=./dies" + command).status, 3);
  EXPECT_EQ(read_file(scratch.path("kept")), "old\n");
}

TEST_F(Parquet, HasRealTypesNullsAndZstd) {
  out("for t in games moves; do boardlog export --table $t --format parquet >$t.parquet; done");
  const auto types_of = [&](const std::string& table) {
    return ask("SELECT string_agg(column_type, ' ') FROM (DESCRIBE '" + table + ".parquet');");
  };
  EXPECT_EQ(types_of("games"),
            "BIGINT VARCHAR VARCHAR VARCHAR INTEGER INTEGER DATE VARCHAR VARCHAR VARCHAR VARCHAR "
            "VARCHAR INTEGER MAP(VARCHAR, VARCHAR)\n");
  EXPECT_EQ(types_of("moves"),
            "BIGINT INTEGER VARCHAR VARCHAR VARCHAR DOUBLE INTEGER INTEGER VARCHAR VARCHAR VARCHAR "
            "DOUBLE INTEGER\n");
  EXPECT_EQ(
      ask("SELECT * REPLACE (tags['Date'] AS tags) FROM 'games.parquet';"),
      "1|chess|Ærø|NULL|1850|NULL|2019-03-07|=Open, \"A\"|1-0|C20|Open game|180+2|3|2019.03.07\n"
      "2|chess|NULL|NULL|NULL|NULL|NULL|NULL|NULL|NULL|NULL|NULL|3|2019.02.30\n"
      "3|checkers|NULL|NULL|NULL|NULL|NULL|NULL|0-1|NULL|NULL|NULL|1|1988.??.??\n");
  EXPECT_EQ(ask("SELECT * EXCLUDE (fen, side, glyph, time_spent, loss) FROM 'moves.parquet' WHERE "
                "id = 1;"),
            "1|1|e4|e2e4|178.5|31|NULL|Good move. Yes.\n1|2|e5|e7e5|NULL|NULL|-3|NULL\n"
            "1|3|--|0000|NULL|NULL|NULL|NULL\n");
  EXPECT_EQ(ask("SELECT DISTINCT compression FROM parquet_metadata('*.parquet');"), "ZSTD\n");
}

TEST_F(Parquet, HoldsWhatCsvDoesWhetherLargeEmptyOrByMonth) {
  scratch.write("many", random_archive(1500, 80));
  out("boardlog import many; m='--table moves --columns id,move,uci,fen'\n"
      "boardlog export $m --format csv -o m.csv; boardlog export $m --format parquet --by-month -o "
      "d\n"
      "boardlog convert g many $m --format parquet -o m.parquet\n"
      "boardlog convert g $m --format parquet --white nobody -o none.parquet");
  const std::string csv =
      "SELECT id, move, uci, ltrim(fen, '''') FROM read_csv('m.csv', types={'uci': 'text'})";
  EXPECT_EQ(ask("SELECT count(*) > 30000 FROM 'm.csv'; SELECT count(fen) FROM 'none.parquet';"),
            "true\n0\n");
  for (const std::string files : {"m.parquet", "d/*/*.parquet"}) {
    const std::string parquet = "SELECT id, move, uci, fen FROM '" + files + "'";
    EXPECT_EQ(ask(fmt::format("{0} EXCEPT ALL {1}; {1} EXCEPT ALL {0};", csv, parquet)), "")
        << files;
  }
}

TEST_F(Parquet, TheGuideIsWhatTheProgramsPrint) { expect_as_printed("docs/guides/lichess.md"); }

}  // namespace
}  // namespace boardlog::testing
