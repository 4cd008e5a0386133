// Go through the real program: against GNU Go, and on a real archive.

#include <map>
#include <set>
#include <sstream>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

class GoGames : public ShellTest {};

std::set<std::string> words_of_answer(std::string_view answer) {
  std::set<std::string> words;
  for (auto word = take_word(answer); !word.empty(); word = take_word(answer)) words.emplace(word);
  return words;
}

/// Questions for GNU Go about a position, each with the words of the right answer.
void ask_about(const Position& position, std::string& questions,
               std::vector<std::set<std::string>>& answers) {
  const Picture picture = position.draw();
  std::array<std::set<std::string>, 2> stones;
  for (const Picture::Piece& piece : picture.pieces)
    stones.at(piece.dark ? 0 : 1).emplace(picture.cells[piece.cell].name);
  std::set<std::string> legal;
  for (const Move move : position.legal_moves()) legal.insert(position.notate(move));
  legal.erase("pass");
  questions += fmt::format("list_stones black\nlist_stones white\nall_legal {}\n",
                           position.turn()->side == Side::first ? "black" : "white");
  answers.insert(answers.end(), {stones[0], stones[1], legal});
}

TEST_F(GoGames, RandomGamesAgreeWithGnuGo) {
  if (!has_program("/usr/games/gnugo")) GTEST_SKIP() << "there is no gnugo";
  Random random(25);
  std::string questions;
  std::vector<std::set<std::string>> answers;
  for (const std::size_t width : {2U, 3U, 4U, 5U, 5U, 7U, 9U, 19U}) {
    questions += fmt::format("boardsize {}\nclear_board\n", width);
    answers.resize(answers.size() + 2);
    Position position = from_fen("go", fmt::format("{0}x{0}", width));
    for (const Move move : random_game(position, width == 19 ? 480 : 300, random).moves) {
      questions += fmt::format("play {} {}\n", position.turn()->side == Side::first ? 'b' : 'w',
                               position.notate(move));
      answers.emplace_back();
      position = position.after(move);
      ask_about(position, questions, answers);
    }
  }
  scratch.write("questions", questions);
  const std::string said = out("/usr/games/gnugo --mode gtp --allow-suicide < questions");
  std::string_view rest = said;
  std::string_view asked = questions;
  for (const std::set<std::string>& expected : answers) {
    const std::string_view question = take_until(asked, '\n');
    ASSERT_TRUE(skip(rest, "=")) << question;
    const std::size_t end = rest.find("\n\n");
    ASSERT_EQ(words_of_answer(rest.substr(0, end)), expected) << question;
    rest.remove_prefix(end + 2);
  }
}

TEST_F(GoGames, AnArchiveAgreesWithItsRefereeAndReadsBack) {
  const auto data = source_dir / "../shared/data";
  if (!std::filesystem::exists(data / "go.tar.zst")) GTEST_SKIP() << "there is no ../shared";
  const Ran import =
      run(fmt::format("boardlog import --keep-duplicates '{}'", (data / "go.tar.zst").string()));
  EXPECT_THAT(import.out + import.err,
              ::testing::AllOf(HasSubstr("63,931"), HasSubstr("5 refused")));
  std::map<std::string, std::string> finals;
  std::istringstream fens(out("boardlog final --format fen"));
  for (const std::string& row : scratch.sql("SELECT substr(file, instr(file, '.zst/') + 5) || "
                                            "char(9) || moves FROM games ORDER BY id")) {
    std::string fen;
    std::getline(fens, fen);
    std::string_view words = fen;
    std::string_view placement = take_word(words);
    if (!contains(placement, '/')) placement = take_word(words);
    std::string_view path = row;
    skip(path, "./");
    skip(path, "go/");
    finals[std::string(path.substr(0, path.find('\t')))] = fmt::format("{}\t{}", path, placement);
  }
  std::istringstream expected(read_file(data / "go.finals"));
  for (std::string line; std::getline(expected, line);) {
    const std::string path = line.substr(0, line.find('\t'));
    ASSERT_EQ(finals.contains(path) ? finals[path] : path + "\trefused", line);
  }
  // A duplicate has the same start, moves, notes and tags.
  EXPECT_THAT(out("boardlog export --format sgf | boardlog import -"),
              HasSubstr("Imported 0 games; 63,931 duplicates; 0 refused"));
}

TEST_F(GoGames, ImagesCountAsOneAndAreAnsweredAsAsked) {
  scratch.write("a.sgf", "(;RE[B+R];B[pd];W[nc])(;RE[W+1.5];B[dp];W[cn])(;RE[0];B[dd];W[pp])");
  out("boardlog import a.sgf");
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(out("boardlog explore --game go --format csv | cut -d, -f1-3 | tail -n+2 | wc -l"),
              "1\n");
    EXPECT_THAT(out("boardlog explore --game go Q4 --format json"),
                ::testing::AllOf(HasSubstr(R"("move":"R6","games":2)"),
                                 HasSubstr(R"("move":"D16","games":1)")));
    out("boardlog index");
  }
  EXPECT_THAT(out("boardlog list --result 1-0 --format csv --columns id"), "id\n1\n");
  EXPECT_THAT(out("boardlog list --result W+ --format csv --columns id"), "id\n2\n");
  EXPECT_THAT(out("boardlog list --result W+1.5 --format csv --columns id"), "id\n2\n");
  EXPECT_THAT(out("boardlog convert a.sgf --result 1/2-1/2 --format sgf"), HasSubstr("RE[0]"));
}

TEST_F(GoGames, ARepertoireHoldsInEveryCorner) {
  out("boardlog import - <<< '(;B[pd];W[nc];B[qf](;W[pb])(;W[jd]))"
      "(;B[dp];W[cn];B[dn])(;B[dp];W[dn];B[jj])(;B[pd];W[pf];B[jj])'");
  EXPECT_THAT(out("boardlog deviations 1 --side black --format json"),
              HasSubstr(R"({"id":2,"move":3,"played":"D6","by":"own","expected":["F3"]})"));
  EXPECT_EQ(out("boardlog gaps 1 --side black --format json"),
            R"({"at":"1. Q16","move":"Q14","games":2})"
            "\n");
}

TEST_F(GoGames, ATurnedCopyIsADuplicateUnlessNotesNameItsPoints) {
  const auto game = [](std::string_view rest) {
    return fmt::format("(;PB[Ann]PW[Ben]DT[2024-05-06]RO[1]{})", rest);
  };
  scratch.write("a.sgf", game(";B[pd];W[dp];B[qp];W[dd];B[oq];W[nc];B[qf]") +
                             game("KM[6.5];B[dp];W[pd];B[cd];W[pp];B[ec];W[fq]") +
                             game(";B[dd];W[pp];B[cp];W[pd];B[eq];W[fc];B[cf]C[C14 is slow]"));
  out("boardlog import a.sgf");
  EXPECT_EQ(out("boardlog duplicates --format json"), "{\"ids\":[1,2]}\n");
  out("boardlog duplicates --merge");
  EXPECT_EQ(out("boardlog list --format csv --columns id,KM"), "id,KM\n1,6.5\n3,\n");
}

TEST_F(GoGames, AGameIsRecordedAndEditedAsAnyOther) {
  out("boardlog new go --fen 9x9 --tag Black=Ann");
  out("boardlog append 1 E5 'C3 pass'; boardlog branch 1 '1. E5 2. G7 {Or here} 3. B4';"
      "boardlog annotate 1 --move 1 --mark RE5 --glyph '!'; boardlog tag 1 Result=B+R");
  EXPECT_EQ(out("boardlog export --format sgf"),
            "(;FF[4]GM[1]CA[UTF-8]SZ[9]\nPB[Ann]\nRE[B+R]\n;B[ee]TE[1]MA[ee](;W[cg];B[])\n"
            "(;W[gc]C[Or here];B[bf]))\n");
  EXPECT_THAT(scratch.sql("SELECT notation FROM moves ORDER BY number"),
              ElementsAre("E5", "C3", "pass"));
  EXPECT_THAT(run("boardlog annotate 1 --move 0 --mark X").err, HasSubstr("is no mark"));
  out("boardlog check");
}

TEST_F(GoGames, MessagesSayWhatIsDifferentInGo) {
  out("boardlog import - <<< '(;SZ[9]DT[1996-05-06,07]GC[a\nb];B[ee])'");
  EXPECT_THAT(out("boardlog list"), HasSubstr(" 1996.05.06 "));
  EXPECT_EQ(out("boardlog list --format csv --columns GC"), "GC\na b\n");
  EXPECT_THAT(run("boardlog explore --game go").err,
              HasSubstr("another size, which needs --fen '9/9/9/9/9/9/9/9/9 b -'"));
  EXPECT_THAT(run("boardlog repair <<< '(;B[cc];W[cc];B[dd])'").out, HasSubstr("are not mended"));
  EXPECT_THAT(run(R"(boardlog import --game go - <<< '[Result "34-30"] 1. F5 D6 34-30')").err,
              HasSubstr("go is kept in sgf"));
}

TEST_F(GoGames, APairIsNotOneOfItsPlayers) {
  out("boardlog import - <<< '(;PB[Cho Chikun];B[pd])(;PB[Ueno Asami & Cho Chikun];B[dd])'");
  EXPECT_EQ(out("boardlog list --name 'Cho Chikun' --format csv --columns id"), "id\n1\n");
  EXPECT_EQ(out("boardlog names --format json"), "");
}

TEST_F(GoGames, AnArchivesOnlyGameNeedNotBeNamed) {
  out("boardlog import - <<< '(;RE[B+R];B[dp];W[pd])'");
  EXPECT_THAT(out("boardlog explore d4 --format json"), HasSubstr(R"("games":1)"));
  EXPECT_THAT(out("boardlog search --pattern b@D4 --format json"), HasSubstr(R"("move":1)"));
  EXPECT_THAT(out("boardlog stats --by game"), ::testing::ContainsRegex("Black +Draw +White"));
  EXPECT_THAT(run("boardlog import - <<< '1. E4 E5 2. NF3 1-0'").err, Not(HasSubstr("disc")));
}

}  // namespace
}  // namespace boardlog::testing
