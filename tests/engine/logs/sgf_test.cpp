#include "engine/logs/archive_writer.hpp"
#include "engine/logs/json_lines.hpp"
#include "engine/logs/pgn/movetext.hpp"
#include "engine/text/dates.hpp"
#include "tests/fuzz/properties.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

/// The game as numbered moves. Its export must read back as the same record.
std::string sgf_moves(std::string_view text) {
  const Record record = read_one(text);
  std::string exported;
  write_archive_game(record, exported);
  EXPECT_EQ(read_one(exported), record) << exported;
  return line_text(MoveTree(record), LineId::main, GlyphStyle::signs);
}

std::string sgf_refusal(std::string_view text) {
  const Read read = read_all(text);
  return read.refusals.empty() ? "" : read.refusals.front();
}

TEST(Sgf, GameInformationBecomesTags) {
  const std::string_view text =
      "(;GM[1]FF[4]SZ[19]PB[Go Seigen]BR[9p]PW[A\\]b]DT[1996-05-06,07]EV[Cup]RO[1]PC[To\nkyo]\n"
      "KM[5.5]XY[a][b]GC[two\nlines];B[pd];W[dp]RE[W+2.5])";
  EXPECT_EQ(sgf_moves(text), "1. Q16 2. D4");
  EXPECT_EQ(read_one(text).tags, (Tags{{"Black", "Go Seigen"},
                                       {"BR", "9p"},
                                       {"White", "A]b"},
                                       {"Date", "1996-05-06,07"},
                                       {"Event", "Cup"},
                                       {"Round", "1"},
                                       {"Site", "To kyo"},
                                       {"KM", "5.5"},
                                       {"XY", "a"},
                                       {"XY", "b"},
                                       {"GC", "two\u2028lines"},
                                       {"Result", "W+2.5"}}));
  std::string exported;
  write_archive_game(read_one(text), exported);
  EXPECT_THAT(exported, HasSubstr("GC[two\nlines]"));
  EXPECT_EQ(read_date("1996-05-06,07"), read_date("1996.05.06"));
  EXPECT_EQ(read_date("1996-05,06"), read_date("1996.05.??"));
}

TEST(Sgf, ACollectionMayHaveOtherTextAround) {
  const Read read =
      read_all("From: a friend\nThe games (two): (;B[aa])(;B[bb])\n\n( ;\nB [cc] )\nBye");
  EXPECT_THAT(read.games, SizeIs(3));
  EXPECT_THAT(read.refusals, IsEmpty());
  EXPECT_THAT(read_all("(;B[aa])\n\n[Event \"x\"]\n\n1. e4 *\n\n(;B[bb])").games, SizeIs(3));
}

TEST(Sgf, OldNamesHaveSmallLetters) {
  const std::string_view text =
      "(;GaMe[1]SiZe[5]PlayerBlack[Ann]AddWhite[aa];Black[cc]Comment[Hi];w[bb])";
  EXPECT_EQ(sgf_moves(text), "1. C3 {Hi} 2. B4");
  EXPECT_EQ(read_one(text).tags["Black"], "Ann");
  EXPECT_EQ(read_one(text).start.fen(), "w4/5/5/5/5 b -");
}

TEST(Sgf, CommentsHaveEscapesAndSoftBreaks) {
  EXPECT_EQ(sgf_moves("(;C[Start];B[pd]C[a \\] (b; \\\\ so\\\r\nft\n\nNew];C[More])"),
            "{Start} 1. Q16 {a ] (b; \\ soft\n\nNew} {More}");
}

TEST(Sgf, MarksLabelsClocksAndAllElseSurvive) {
  EXPECT_EQ(sgf_moves("(;SZ[5];B[cc]TE[2]BL[59.5]TR[aa:ab]LB[bb:A]AR[aa:ee]N[A, b\\]]KO[]C[Yes])"),
            "1. C3 !! {Yes [%clk 59.5] [%csl YA5,YA4] [%label B4:A] [%cal GA5E1] "
            "[%sgf N A%2C%20b%5D] [%sgf KO %]}");
}

TEST(Sgf, TheFirstChildCarriesTheLineOn) {
  EXPECT_EQ(sgf_moves("(;B[aa](;W[bb](;B[cc])(;B[dd]))(;C[Or];W[ee](;B[ff])(;B[gg])))"),
            "1. A19 2. B18 ({Or} 2. E15 3. F14 (3. G13)) 3. C17 (3. D16)");
  EXPECT_EQ(sgf_moves("(;B[aa](;C[End])(;W[bb]))"), "1. A19 {End} (1. A19 2. B18)");
}

TEST(Sgf, BracketsMayNestAsDeepAsTheGameIsLong) {
  const std::string deep = "(;" + repeated("(;B[](;W[]", 5000) + repeated(")", 10'001);
  EXPECT_THAT(read_one(deep).moves, SizeIs(10'000));
  EXPECT_THAT(sgf_refusal("(;" + repeated("(;B[])(;B[];W[]", 1001) + repeated(")", 1002)),
              HasSubstr("limit of 1000 variations"));
}

TEST(Sgf, APassIsEmptyOrTtAndOneIsPutBetweenTwoMovesOfASide) {
  EXPECT_EQ(sgf_moves("(;B[];W[tt])"), "1. pass 2. pass");
  EXPECT_EQ(sgf_moves("(;SZ[21];B[tt])"), "1. U2");
  EXPECT_EQ(sgf_moves("(;B[aa];B[bb])"), "1. A19 2. pass 3. B18");
  EXPECT_THAT(
      read_all("(;B[aa]\n;B[bb])").warnings,
      ElementsAre("f:2: game 1, move 2 \"pass\": Black moves twice, so a pass is put between"));
}

TEST(Sgf, StonesBeforeTheFirstMoveAreTheStart) {
  const std::string_view text = "(;SZ[4]HA[2];AB[aa:bb]AW[dd];AE[ba];W[cc])";
  EXPECT_EQ(read_one(text).start.fen(), "b3/bb2/4/3w w -");
  EXPECT_EQ(sgf_moves(text), "1. C2");
  EXPECT_EQ(read_one("(;SZ[2]AB[aa]PL[W])").start.fen(), "b1/2 w -");
  EXPECT_EQ(sgf_moves("(;SZ[2]AB[aa]PL[W])"), "");
  EXPECT_THAT(sgf_refusal("(;B[aa]\n;AW[bb];W[cc])"), HasSubstr("f:2: game 1: AW sets up stones"));
  EXPECT_EQ(sgf_moves("(;B[aa](;W[bb])(;W[cc];AB[dd];W[ee]))"),
            "1. A19 2. B18 (2. C17 {Stones are set up here: ;AB[dd];W[ee]})");
}

TEST(Sgf, AnIllegalLastMoveIsACommentAndAnEarlierOneIsRefused) {
  EXPECT_EQ(sgf_moves("(;B[aa](;W[aa]C[Oh])(;W[bb]))"),
            "1. A19 {The game ended with the illegal move A19: there is already a stone on A19} "
            "{Oh} (1. A19 2. B18)");
  EXPECT_EQ(sgf_refusal("(;B[aa]\n;W[aa]\n;B[bb])"),
            "f:2: game 1, move 2 \"A19\": there is already a stone on A19");
  EXPECT_THAT(sgf_refusal("(;SZ[9];B[jj];W[aa])"), HasSubstr("move 1 \"B[jj]\": this is no point"));
}

TEST(Sgf, OtherGamesAndBoardsAreRefusedByName) {
  EXPECT_THAT(sgf_refusal("(;GM[11];B[aa])"), HasSubstr("GM[11] says that it is Hex"));
  for (const std::string size : {"1", "26", "9:13", "x"})
    EXPECT_THAT(sgf_refusal("(;SZ[" + size + "])"), HasSubstr("SZ[" + size + "] is no board"));
}

TEST(Sgf, ABrokenGameDoesNotTakeTheNextWithIt) {
  for (const std::string broken : {"(;C[a] b];B[aa])", "(;B[aa];W[bb]", "(;B[aa] ? ;W[bb])"}) {
    const Read read = read_all(broken + "\n(;GM[1];B[cc])");
    EXPECT_THAT(read.refusals, SizeIs(1)) << broken;
    EXPECT_THAT(read.games, SizeIs(1)) << broken;
  }
  EXPECT_THAT(sgf_refusal("(;B[aa];W[b"), HasSubstr("cut off"));
}

TEST(Sgf, MovesAfterTheClosingBracketRefuseTheGame) {
  for (const std::string early :
       {"(;SZ[9];B[aa]C[Ann (rank [3k]) resigns];W[bb];B[cc])",
        "(;SZ[9];B[aa](;W[bb]));B[cc];W[dd])", "(;B[aa])\n;C[x]White [bb])",
        "(;B[aa]C[([3k]) x](;W[bb])(;W[cc]))", "(;SZ[9];B[aa](;W[bb]))(;W[cc]))",
        "(;B[aa](;W[bb]))\n(;C[Or]W[cc](;B[dd])(;B[ee]))\n(;W[ff]))"}) {
    const Read read = read_all(early + "\n(;B[cc])");
    EXPECT_THAT(read.refusals, ElementsAre(HasSubstr("moves follow the )"))) << early;
    EXPECT_THAT(read.games, SizeIs(1)) << early;
  }
  EXPECT_THAT(read_all("(;B[aa]))\nSee [this] by Ann\n(;B[bb])").games, SizeIs(2));
  EXPECT_THAT(read_all("(;SZ[9];B[aa])(;B[bb])(;PB[Ann];B[cc]))").games, SizeIs(3));
}

TEST(Sgf, GameAndSizeMayComeInALaterNode) {
  EXPECT_EQ(sgf_moves("(;FF[3];SZ[9]GM[1];B[aa];W[ii]SZ[9:9])"), "1. A9 2. J1");
  for (const std::string other : {"(;;GM[4]SZ[15];B[aa];W[ii])", "(;B[aa];GM[4])"})
    EXPECT_THAT(sgf_refusal(other), HasSubstr("Gomoku")) << other;
  for (const std::string late :
       {"(;B[aa];SZ[9])", "(;AB[aa];SZ[9])", "(;SZ[13];SZ[9])", "(;(;SZ[9];B[aa])(;B[bb]))"})
    EXPECT_THAT(sgf_refusal(late), HasSubstr("SZ[9] comes too late")) << late;
}

TEST(Sgf, ABranchIsNotPlayedOnTheStonesOfAnother) {
  const std::string_view text = "(;SZ[9]AB[ee](;AE[ee];B[bb])(;B[ff];W[cc]))";
  EXPECT_EQ(sgf_moves(text), "{A branch from another position: ;B[ff];W[cc]} 1. B8");
  EXPECT_THAT(read_all(text).warnings, ElementsAre(HasSubstr("lacks the main line's setup")));
  EXPECT_EQ(sgf_moves("(;SZ[9](;AB[ee](;B[aa])(;B[bb]))(;B[ff]))"),
            "{A branch from another position: ;B[ff]} 1. A9 (1. B8)");
}

TEST(Sgf, CommentsKeepHardBreaks) {
  const std::string_view text = "(;B[aa]C[Ann: hi\r\nBen: yo\n\n\nBye]TR[aa])";
  EXPECT_EQ(sgf_moves(text), "1. A19 {Ann: hi\nBen: yo\n\n\nBye [%csl YA19]}");
  const Record record = read_one(text);
  std::string json;
  write_json_game(record, json);
  EXPECT_EQ(read_one(json), record);
  EXPECT_EQ(Notes::of(record.notes.all()), record.notes);
  EXPECT_EQ(read_one("1. e4 {Ann: hi\nBen: yo} *").notes.begin()->text, "Ann: hi Ben: yo");
}

TEST(Sgf, TheFirstBranchWithMovesIsTheLine) {
  const std::string_view text = "(;SZ[9](;C[intro])(;B[cc]C[Correct];W[dd]))";
  EXPECT_EQ(sgf_moves(text), "{intro} 1. C7 {Correct} 2. D6");
  EXPECT_THAT(read_all(text).warnings, IsEmpty());
  EXPECT_EQ(sgf_moves("(;SZ[9](;B[aa])(;(;C[Or])(;B[bb])))"), "1. A9 ({Or} 1. B8)");
}

TEST(Sgf, CaNamesTheEncoding) {
  EXPECT_EQ(read_one("(;CA[ISO-8859-1]PB[M\xFCller];B[aa])").tags["Black"], "Müller");
  EXPECT_EQ(read_one("(;CA[gb2312]PB[\xB9\xC5\xC1\xA6];B[aa])").tags["Black"], "古力");
  // The second bytes of these are a backslash and a closing bracket.
  const Read read = read_all("(;PB[\x8F\x5C]PW[\x83\x5D]CA[Shift_JIS];B[aa])\n(;B[bb])");
  ASSERT_THAT(read.games, SizeIs(2));
  EXPECT_EQ(read.games[0].tags, (Tags{{"Black", "十"}, {"White", "ゾ"}}));
  EXPECT_THAT(sgf_refusal("(;PB[M\xFCller];B[aa])"), HasSubstr("not UTF-8"));
  EXPECT_THAT(sgf_refusal("(;CA[UTF-8]PB[M\xFCller])"), HasSubstr("which CA names"));
  EXPECT_THAT(read_all("(;CA[latin1]PB[Müller])").warnings, ElementsAre(HasSubstr("is UTF-8")));
}

TEST(Sgf, WhatOnlyOtherFormatsHaveSurvivesAnExport) {
  EXPECT_EQ(
      sgf_moves(R"({"game":"go","start":"b1b1/wb2/4/4 w B4","moves":["D1"],)"
                R"("tags":{"SZ":"4","WhiteElo":"2100","B":"x=y"},"notes":[)"
                R"({"after":1,"glyph":14},{"after":1,"comment":"[%sgf B aa] [%cal RA1B2]"}]})"),
      "1. D1 += {[%sgf B aa] [%cal RA1B2]}");
}

TEST(Sgf, ANumberedTagIsNoProperty) {
  Record record = read_one("(;BR[8d];B[aa])");
  record.tags.add("BR2", "7d");
  std::string exported;
  write_archive_game(record, exported);
  EXPECT_THAT(exported, HasSubstr("TAG[BR2=7d]"));
  EXPECT_EQ(read_one(exported), record);
}

TEST(Sgf, RandomRecordsAreRefusedOrReadBack) {
  constexpr std::array nodes{";B[aa]", ";W[ab]", ";B[ba]", ";W[bb]",
                             ";B[cc]", ";W[]",   ";B[tt]", ";"};
  constexpr std::array parts{"C[x\\]]",
                             "C[ a\n\n- b\n- c]",
                             "C[[%csl GA1\\] [%clk 5\\]]",
                             "C[[%]",
                             "AB[ca]",
                             "AE[aa:bb]",
                             "TR[aa][zz]",
                             "CR[aa:ab]",
                             "LB[aa:A]",
                             "LB[aa:a b]",
                             "AR[aa:bb]",
                             "TE[1]",
                             "BM[2]",
                             "NAG[9]",
                             "BL[5]",
                             "WL[x]",
                             "PB[a]",
                             "RE[1-0]",
                             "PL[W]",
                             "HA[2]",
                             "XY[]",
                             "N[%41]",
                             "TAG[a=b]",
                             "TAG[PL=W]",
                             "BAN[aa]",
                             "SZ[3]",
                             "W[ac]",
                             "CA[gbk]",
                             "\n"};
  Random random(25);
  std::size_t read = 0;
  for (int n = 0; n < 1500; ++n) {
    std::string text = "(;SZ[3]";
    std::size_t depth = 1;
    for (std::size_t length = random.below(14); length > 0; --length) {
      const std::size_t choice = random.below(10);
      if (choice == 0 && depth > 1) text += ")(;";
      if (choice == 1) text += "(;";
      depth += choice == 1 ? 1U : 0U;
      text += choice < 6 ? random.pick(nodes) : random.pick(parts);
    }
    text += repeated(")", depth);
    if (n % 10 == 0) text[random.below(text.size())] = "()[];\\\xB9"[random.below(7)];
    ASSERT_EQ(broken_property(text), "") << text;
    read += read_all(text).games.size();
  }
  EXPECT_GT(read, 700U);
}

}  // namespace
}  // namespace boardlog::testing
