#include <sstream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

class OthelloCommands : public ShellTest {};

TEST_F(OthelloCommands, TheManualIsAsPrinted) { expect_as_printed("docs/games/othello.md"); }

TEST_F(OthelloCommands, ScoresCountForBlackFirst) {
  scratch.write("g.pgn", R"([Black "Ada"] [White "Ben"] [Result "33-31"] 1. F5 D6
                            [Black "Ben"] [White "Ada"] [Result "40-24"] 1. F5 F6
                            [Black "Ben"] [White "Ada"] [Result "20-44"] 1. F5 F4
                            [Black "Ada"] [White "Ben"] [Result "32-32"] 1. F5)");
  out("boardlog import g.pgn");
  const auto ids = [&](const std::string& filter) {
    return out("boardlog list --format csv " + filter + " | tail -n +2 | cut -d, -f1 | xargs");
  };
  EXPECT_EQ(ids("--result 1-0"), "1 2\n");
  EXPECT_EQ(ids("--result 33-31"), "1\n");
  EXPECT_EQ(ids("--name ada --outcome won"), "1 3\n");
  EXPECT_EQ(out("boardlog convert g.pgn --result 1-0 --format jsonl | wc -l"), "2\n");
  EXPECT_THAT(out("boardlog stats --by game --name ada --format json"),
              HasSubstr("\"points\":2.5"));
}

TEST_F(OthelloCommands, AGameIsRecordedWithoutTypingItsPass) {
  out("boardlog new othello; boardlog append 1 d3 c3 b3 b2 f5 a3 a1 c1; boardlog append 1 e3");
  EXPECT_THAT(out("boardlog log 1"), ::testing::AllOf(HasSubstr("had no move, and passed"),
                                                      HasSubstr("disc on e3, turned c3 and d3")));
  EXPECT_EQ(out("sqlite3 boardlog.db 'SELECT notation FROM moves WHERE number > 8'"), "pass\ne3\n");
}

TEST_F(OthelloCommands, TheTournamentArchiveImportsWholeAndEndsAsItsRefereeSays) {
  const auto data = source_dir / "../shared/data";
  if (!std::filesystem::exists(data / "othello.finals")) GTEST_SKIP() << "there is no ../shared";
  std::filesystem::create_directory_symlink(data, scratch.path("data"));
  EXPECT_EQ(out("boardlog import --json --keep-duplicates data/othello.pgn.zst"),
            "{\"imported\":117435,\"duplicates\":0,\"refused\":0}\n");
  std::istringstream lines(out("boardlog final --format json $(cut -f1 data/othello.finals)"));
  std::string finals;
  for (std::string line; std::getline(lines, line);) {
    const auto game = nlohmann::json::parse(line);
    const std::string fen = game["fen"];
    finals += fmt::format("{}\t{}\t{}\n", game["id"].dump(), game["moves"].dump(),
                          fen.substr(0, fen.find(' ')));
  }
  EXPECT_EQ(finals, read_file(data / "othello.finals"));
}

TEST_F(OthelloCommands, RepairCountsPassesAsARefusalDoes) {
  const Ran ran = run("boardlog repair --top 1 <<< '1. D3 C3 2. B3 B2 3. F5 A3 4. A1 C1 5. E3 D_'");
  EXPECT_THAT(ran.out, HasSubstr(R"(game 1, move 11 "D_":)"));
  EXPECT_THAT(ran.out, HasSubstr(R"(move 11 "D_" is d2)"));
}

}  // namespace
}  // namespace boardlog::testing
