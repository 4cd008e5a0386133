#include <regex>

#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

using Commands = ShellTest;
using ::testing::EndsWith;
using ::testing::StartsWith;

constexpr std::string_view import_examples =
    "boardlog import examples/*.log examples/*.p?n >/dev/null\n";

std::string after_import(std::string_view script) {
  return std::string(import_examples).append(script);
}

TEST_F(Commands, EachHasHelpWithAnExample) {
  const std::string help =
      out(R"sh(for c in $(boardlog --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
      boardlog "$c" --help | grep -c "^  boardlog $c"; done | sort | uniq -c)sh");
  EXPECT_THAT(help, EndsWith("50 1\n"));
  EXPECT_THAT(out("boardlog --version"), StartsWith("boardlog 1."));
}

TEST_F(Commands, ExitStatusesAndCodesTellTheKindOfFailure) {
  EXPECT_THAT(run("boardlog list").err, HasSubstr("missing"));
  EXPECT_EQ(
      run("boardlog new chess --fen x; boardlog import absent.pgn; boardlog append 1 e4; ls").out,
      "examples\n");
  out(import_examples);
  struct Failure {
    std::string arguments;
    int status;
    std::string code;
  };
  const std::vector<Failure> failures{
      {"list --db absent.db", 1, "no_database"},
      {"show 99", 1, "no_such_game"},
      {"repair examples/yut.log -o boardlog.db --db other", 1, "would_overwrite"},
      {"show 1 --move 99", 1, "out_of_range"},
      {"final 1 99", 1, "no_such_game"},
      {"append 1 e4", 1, "illegal_move"},
      {"undo 2 --expect-version 7", 1, "version_conflict"},
      {"export 1 5 --format pgn", 1, "wrong_format"},
      {"search --fen nonsense", 1, "bad_fen"},
      {"view 1", 1, "bad_request"},
      {"export --format csv -o boardlog.db", 1, "would_overwrite"},
      {"import - <<< '1. e5 *'", 1, "illegal_move"},
      {"import - <<< '[Variant \"Atomic\"] *'", 1, "other_variant"},
      {"repair <<< '1. e4 {'", 1, "bad_log"},
      {"", 2, "usage"},
      {"frobnicate", 2, "usage"},
      {"show", 2, "usage"},
      {"show x", 2, "usage"},
      {"show 1 --move x", 2, "usage"},
      {"show 1 --format x", 2, "usage"},
      {"new hex", 2, "usage"},
      {"list --since 07/03/2019", 2, "usage"},
      {"search", 2, "usage"},
      {"explore", 2, "usage"},
      {"tag 1 x", 2, "usage"},
      {"import x --encoding x", 2, "usage"},
      {"final > /dev/full", 3, "storage_failed"},
      {"list --db examples/yut.log", 3, "storage_failed"}};
  for (const auto& [arguments, status, code] : failures) {
    const Ran ran = run("boardlog " + arguments + " --errors json");
    EXPECT_EQ(ran.status, status) << arguments;
    EXPECT_THAT(ran.err, StartsWith("{\"code\":\"" + code + "\",\"message\":\"")) << arguments;
    EXPECT_EQ(std::ranges::count(ran.err, '\n'), 1) << ran.err;
  }
}

TEST_F(Commands, TheManualListsTheCodesOfTheSource) {
  std::string table;
  for (const CodeEntry& entry : all_codes())
    table.append("| `").append(entry.name).append("` | ").append(entry.meaning).append(" |\n");
  EXPECT_THAT(read_file(source_dir / "docs/errors.md"),
              HasSubstr("| --- |\n" + table + "| `warning` |"));
}

TEST_F(Commands, TheDatabaseIsNamedBeforeOrAfterTheCommandOrByTheEnvironment) {
  EXPECT_EQ(out("boardlog --db file:a new yut; boardlog new yut --db file:a; BOARDLOG_DB=file:a "
                "boardlog new yut; boardlog new yut; ls"),
            "1\n2\n3\n1\nboardlog.db\nexamples\nfile:a\n");
}

TEST_F(Commands, JudgeAnswersAsEachContestWould) {
  EXPECT_EQ(out(R"(printf '1\ne2 e4\n' | boardlog judge messenger)"),
            "RNMQKMNR\nPPPPPPPP\n........\n........\n....P...\n........\nPPPP.PPP\nRNMQKMNR\n");
  EXPECT_THAT(out(R"(printf 'B 1\n11-15\n' | boardlog judge checkers -)"),
              HasSubstr("-b-b-b-b -b-b-.-b\n.-.-.-.- .-.-b-.-\n"));
  EXPECT_THAT(out("echo e4 | boardlog judge chess"), StartsWith("rnbqkbnr\n"));
  const Ran illegal = run(R"(printf '1\ne2 e9\n' | boardlog judge messenger)");
  EXPECT_EQ(std::pair(illegal.status, illegal.out), std::pair(0, std::string("Error\n")));
  EXPECT_THAT(illegal.err, StartsWith("<stdin>:2: game 1, move 1 \"e2 e9\""));
  for (const auto* log : {R"(2\ne2 e4)", R"(1\ne2)", "", R"(0\n0)"}) {
    const Ran ran = run("printf '" + std::string(log) + "' | boardlog judge messenger");
    EXPECT_EQ(std::pair(ran.status, ran.out), std::pair(1, std::string())) << log;
  }
}

TEST_F(Commands, ImportRefusesGamesOneByOneAndCopiesThemVerbatim) {
  scratch.write("club.pgn", "1. e4 *\r\n[White \"J\xF6rg\"]\r\n1. e4  e4 *\r\n1. d4 *\r\n1. d4 *");
  const Ran ran = run("boardlog import club.pgn --json --encoding latin1 --rejects bad.pgn");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "{\"imported\":2,\"duplicates\":1,\"refused\":1}\n");
  EXPECT_THAT(ran.err,
              ::testing::AllOf(StartsWith("club.pgn:3: game 2, move 2 \"e4\": "),
                               HasSubstr("Refusals by cause"), HasSubstr("boardlog repair")));
  EXPECT_EQ(read_file(scratch.path("bad.pgn")), "[White \"J\xF6rg\"]\r\n1. e4  e4 *\n\n");
  EXPECT_EQ(run("echo '1. c4 c4' | boardlog import --partial - >/dev/null; boardlog final 3 "
                "--format judge")
                .out,
            "Error\n");
}

TEST_F(Commands, PackedFilesAreReadAndDamageToThemIsReported) {
  scratch.write("g", random_archive(300, 40));
  out("gzip -k g; bzip2 -k g; xz -k g; zstd -q g; zip -q g.zip g; tar czf g.tgz g; boardlog import "
      "g");
  for (const std::string name : {"g.gz", "g.bz2", "g.xz", "g.zst", "g.zip", "g.tgz"}) {
    EXPECT_EQ(out("f=" + name + "; boardlog import --json $f; boardlog import --json - < $f"),
              repeated("{\"imported\":0,\"duplicates\":300,\"refused\":0}\n", 2))
        << name;
    std::string bytes = read_file(scratch.path(name));
    scratch.write("cut", bytes.substr(0, bytes.size() / 2));
    bytes[bytes.size() / 2] ^= 1;
    scratch.write("flipped", bytes);
    for (const std::string bad : {"cut", "flipped"}) {
      const Ran ran = run("boardlog import --json " + bad);
      EXPECT_EQ(ran.status, 1) << name << ' ' << bad;
      EXPECT_THAT(ran.out, StartsWith("{\"imported\":0,")) << name << ' ' << bad;
      EXPECT_THAT(ran.err, HasSubstr(bad == "cut" ? "truncated" : "damaged")) << name;
    }
  }
}

TEST_F(Commands, BoardsComeInEachFormat) {
  out(import_examples);
  EXPECT_EQ(out("boardlog show 5 --ply 1b --format fen"),
            "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\n");
  EXPECT_THAT(out("boardlog show 5 --move -1 --format json"),
              StartsWith(R"({"id":5,"game":"chess","move":32,"fen":")"));
  EXPECT_EQ(out("boardlog final --game yut --format fen"),
            "3\tyut,mo,duet-gae,-,duet-modo,duet-modo,duet-geol,duet-geol\n");
  EXPECT_EQ(out("boardlog final 2 1 --format judge"),
            out("boardlog judge checkers examples/fragment.log; echo; boardlog judge messenger "
                "examples/messenger.log"));
  EXPECT_THAT(out("boardlog show 3"), HasSubstr("Pieces waiting: D\nPieces home: none\n"));
  EXPECT_THAT(out("boardlog new messenger >/dev/null; boardlog append 7 e2e4 b7b5 f1c4 >/dev/null; "
                  "boardlog show 7"),
              ::testing::AllOf(HasSubstr("*p*"), HasSubstr("[M]"), HasSubstr("Frozen: pawn on b5"),
                               Not(HasSubstr("\x1b"))));
  EXPECT_THAT(out("boardlog show 1 --format svg"), StartsWith("<svg "));
}

TEST_F(Commands, LogShowsNotesBesideTheirMoves) {
  out(import_examples);
  EXPECT_THAT(out("boardlog log 5"), HasSubstr("Bxf3      bishop from g4 to f3, took the knight  "
                                               "(4... dxe5 5. Qxd8+ Kxd8 6. Nxe5 {loses a pawn})"));
  EXPECT_THAT(out("boardlog log 5 --format json | sed -n 19p"),
              EndsWith(R"("comments":["A knight for two pawns and the open lines."],"glyphs":[1]})"
                       "\n"));
}

TEST_F(Commands, FiltersChooseGames) {
  EXPECT_EQ(out(after_import(
                R"(ids() { boardlog list --format csv "$@" | tail -n +2 | cut -d, -f1 | xargs; }
      ids --game checkers; ids --player MORPH; ids --tag Site=London --tag Result=1-0; ids --result 1-0 --limit 1; ids --since 1852; ids --until 1851-06)")),
            "1 4\n5\n6\n5\n5\n6\n");
}

TEST_F(Commands, RecordingPrintsOnlyIdsAndVersions) {
  EXPECT_EQ(
      out(R"(boardlog new yut --fen -,-,-,-,-,-,-,mo --tag 'Event=a=b'; boardlog append 1 'A BFBB' 'd FBBB' --expect-version 1
      boardlog undo 1; boardlog tag 1 White=x; boardlog fork 1 --move 1; boardlog remove 1; boardlog backup copy.db
      boardlog --db copy.db show 1 --version 2 --format fen; boardlog final --format fen; boardlog events --after 4 | cut -d, -f1-3)"),
      "1\n2\n3\n4\n2\ndo,-,-,-,-,-,-,mo-do\n2\tdo,-,-,-,-,-,-,mo\n{\"seq\":5,\"id\":2,\"type\":"
      "\"started\"\n{\"seq\":6,\"id\":1,\"type\":\"removed\"\n");
}

TEST_F(Commands, SearchAndExplorePrintALineForEachAnswer) {
  out(after_import("boardlog index"));
  EXPECT_EQ(out("boardlog search --like 5 --move 2 --format json | cut -d, -f1,3"),
            "{\"id\":5,\"move\":2\n{\"id\":6,\"move\":2\n");
  EXPECT_EQ(out("boardlog search --fen B:W21-32:B1-12 --format json | cut -d, -f1,3"),
            "{\"id\":4,\"move\":0\n");
  EXPECT_EQ(
      out("boardlog explore --game chess e4 --format json | cut -d, -f1-8"),
      R"({"move":"e5","games":2,"results":{"1-0":2,"1/2-1/2":0,"0-1":0,"*":0},"score":1.0,"score_of":"White")"
      "\n");
}

TEST_F(Commands, ExportThenImportThenExportGivesTheSameBytes) {
  out(import_examples);
  for (const std::string format :
       {"jsonl", "pgn --game chess", "pdn --game checkers", "log 1 2 3 4"}) {
    const std::string first =
        out("rm -f b.db; boardlog export --format " + format + " -o one; cat one");
    EXPECT_THAT(first, Not(IsEmpty()));
    EXPECT_EQ(out("boardlog --db b.db import one >/dev/null; boardlog --db b.db export --format " +
                  format),
              first);
  }
  EXPECT_THAT(out("boardlog export 4 --format csv"), HasSubstr("\n4,1,11-15,\"W:W21,"));
}

TEST_F(Commands, PgnExtractReadsTheExportWithoutComplaint) {
  if (!has_program("pgn-extract")) GTEST_SKIP() << "pgn-extract is not installed";
  // Without their random results, which a mate may contradict.
  out("boardlog new chess; boardlog append 1 f3 e5 g4 Qh4");
  scratch.write(
      "g", std::regex_replace(random_archive(200, 300), std::regex(R"(,"Result":"[^"]*")"), "") +
               "[odd-tag \"\\\\\"] [Result \"+/-\"] {a} 1. e4 ;b } c\n(1. d4 -- 2. Ke3) "
               "(see) e5 $7 *\n");
  EXPECT_EQ(out("boardlog import g examples/chess.pgn &>/dev/null; boardlog export --game chess "
                "--format pgn -o out.pgn; pgn-extract -r -s --quiet out.pgn 2>&1"),
            "");
}

TEST_F(Commands, RepairReportsReadingsAndWritesAFileThatImports) {
  scratch.write("sheet.pgn", "A title\n1.d4  d5 *\n\n1. e4 e5 2. N_3 Nc6 3. Nxe5 *\n");
  EXPECT_THAT(
      out("boardlog repair sheet.pgn --top 1 --format json -o mended.pgn"),
      StartsWith(
          R"({"game":2,"complete":true,"readings":[{"edits":[{"move":3,"was":"N_3","now":"Nf3"}],"fen":"r1bqkbnr/)"));
  EXPECT_THAT(read_file(scratch.path("mended.pgn")), StartsWith("A title\n1.d4  d5 *\n\n["));
  EXPECT_EQ(out("ls; boardlog import --json mended.pgn"),
            "examples\nmended.pgn\nsheet.pgn\n{\"imported\":2,\"duplicates\":0,\"refused\":0}\n");
  EXPECT_THAT(run("echo '1. e4 {' | boardlog repair").out, HasSubstr("No reading was found"));
}

TEST_F(Commands, RecoverPrintsWhatEachSquareCanHold) {
  EXPECT_THAT(out("boardlog recover examples/fragment.log --format json"),
              HasSubstr(R"("12":".bwBW","13":"B",)"));
}

TEST_F(Commands, AClosedPipeEndsTheProgramQuietly) {
  scratch.write("g", random_archive(400, 60));
  const Ran ran =
      run("boardlog import g &>/dev/null; set -o pipefail; boardlog final | head -c1; boardlog "
          "events --follow | head -c1");
  EXPECT_EQ(std::tuple(ran.status, ran.out, ran.err),
            std::tuple(0, std::string("G{"), std::string()));
}

TEST_F(Commands, TheLibraryExampleRecordsAGame) {
  EXPECT_EQ(out("record_game boardlog.db yut 'A FBBB'; boardlog show 1 --format fen"),
            repeated("do,-,-,-,-,-,-,-\n", 2));
}

TEST_F(Commands, TheLibrarysManualShowsTheExamplesAsTheyAre) {
  EXPECT_EQ(out(after_import("count_variations boardlog.db MORPHY")),
            "Chess: Morphy, Paul - Duke of Brunswick and Count Isouard: 1\n");
  for (const auto* example : {"examples/record_game.cpp", "examples/count_variations.cpp"})
    EXPECT_THAT(read_file(source_dir / "docs/library.md"),
                HasSubstr(read_file(source_dir / example)));
}

TEST_F(Commands, TheExamplesInTheDocsAreWhatTheProgramPrints) {
  for (const auto* page :
       {"README.md", "docs/repair.md", "docs/guide.md", "docs/guides/preparing.md",
        "docs/guides/merging.md", "docs/errors.md", "docs/commands.md", "docs/asking.md",
        "docs/editing.md", "docs/tables.md", "docs/trees.md", "docs/guides/repertoire.md",
        "docs/guides/improving.md", "docs/guides/broadcast.md", "docs/games/go.md"})
    expect_as_printed(page);
}

TEST_F(Commands, TheManualShowsAnOperationAsItIsDeclared) {
  EXPECT_THAT(read_file(source_dir / "docs/architecture.md"),
              HasSubstr(read_file(source_dir / "cli/operations/questions/patterns.cpp")));
}

TEST_F(Commands, DamageBetweenThePartsOfAPackedFileIsReported) {
  out("cp examples/chess.pgn a; cp examples/yut.log b; zip -q two.zip a b; (bzip2 -c a; printf X; "
      "bzip2 -c b | tail -c +2) > two.bz2");
  std::string zip = read_file(scratch.path("two.zip"));
  zip[zip.find("PK\x03\x04", 1)] = 'X';
  scratch.write("two.zip", zip);
  for (const std::string name : {"two.zip", "two.bz2"})
    EXPECT_EQ(run("boardlog import " + name).status, 1) << name;
  EXPECT_EQ(run("gzip -c a | head -c -1 | boardlog --db cut.db import --json -").out,
            "{\"imported\":1,\"duplicates\":0,\"refused\":1}\n");
}

TEST_F(Commands, RejectedLogsWithNoCountStayApart) {
  scratch.write("g", "Game 1\nA BFBB\nA XXXX\n\nGame 2\nB BFBB\nB XXXX\n");
  EXPECT_THAT(
      run("boardlog import g --rejects r >/dev/null; sed s/XXXX/FFFF/ r | boardlog import --json -")
          .out,
      StartsWith("{\"imported\":2,"));
}

}  // namespace
}  // namespace boardlog::testing
