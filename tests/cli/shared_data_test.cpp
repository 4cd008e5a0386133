#include <set>
#include <sstream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

namespace fs = std::filesystem;

/// Real archives and public test files, which are kept beside the project rather than in it.
class SharedData : public ShellTest {
 protected:
  void SetUp() override {
    if (!fs::exists(shared / "cases")) GTEST_SKIP() << "there is no ../shared";
    fs::create_directory_symlink(shared, scratch.path("shared"));
  }

  static std::vector<nlohmann::json> objects_in(const std::string& lines) {
    std::vector<nlohmann::json> objects;
    std::istringstream stream(lines);
    for (std::string line; std::getline(stream, line);)
      objects.push_back(nlohmann::json::parse(line));
    return objects;
  }

  void expect_case(const std::string& folder, const nlohmann::json& expected) {
    std::string command = "rm -f boardlog.db; boardlog import --json shared/" + folder + "/" +
                          expected["file"].get<std::string>();
    for (const auto& argument : expected["args"]) command += " " + argument.get<std::string>();
    SCOPED_TRACE(command);
    const Ran ran = run(command);
    EXPECT_EQ(objects_in(ran.out).at(0)["refused"], expected["refused"].size());
    for (const auto& refusal : expected["refused"]) {
      EXPECT_THAT(ran.err, ::testing::AllOf(HasSubstr("game " + refusal["game"].dump()),
                                            HasSubstr(refusal["mentions"].get<std::string>())));
    }
    const auto games = objects_in(out("boardlog final --format json"));
    ASSERT_EQ(games.size(), expected["games"].size());
    for (std::size_t n = 0; n < games.size(); ++n) {
      const auto& game = expected["games"][n];
      EXPECT_EQ(games[n]["moves"], game["plies"]);
      EXPECT_EQ(games[n]["fen"], game["fen"]);
      const auto tags = game.value("tags", nlohmann::json::object());
      for (const auto& tag : tags.items())
        EXPECT_EQ(games[n]["tags"].value(tag.key(), ""), tag.value().get<std::string>());
    }
  }

  const fs::path shared = source_dir / "../shared";
};

TEST_F(SharedData, EachCaseGivesItsExpectedResult) {
  for (const std::string folder : {"cases", "cases/habits", "cases/more-games"}) {
    const auto cases = objects_in(read_file(shared / folder / "expected.jsonl"));
    ASSERT_THAT(cases, Not(IsEmpty()));
    for (const auto& expected : cases) expect_case(folder, expected);
  }
}

TEST_F(SharedData, EachCaseOfMeaningGivesItsAnswer) {
  const auto cases = objects_in(read_file(shared / "cases/meaning/expected.jsonl"));
  ASSERT_THAT(cases, Not(IsEmpty()));
  for (const auto& expected : cases) {
    std::string command = "rm -f boardlog.db; boardlog import shared/cases/meaning/" +
                          expected["file"].get<std::string>() + " >/dev/null; boardlog";
    for (const auto& word : expected["ask"]) command += " " + word.dump();
    auto rows = objects_in(out(command + " --format json"));
    const std::vector<nlohmann::json> answer = expected["answer"];
    ASSERT_EQ(rows.size(), answer.size()) << command;
    for (std::size_t n = 0; n < rows.size(); ++n) {
      nlohmann::json asked_for;
      for (const auto& field : answer[n].items()) asked_for[field.key()] = rows[n][field.key()];
      rows[n] = asked_for;
    }
    // Players with equal points may come in either order.
    const bool has_ties = expected["ask"][0] == "crosstable";
    EXPECT_TRUE(has_ties ? std::ranges::is_permutation(rows, answer) : rows == answer)
        << command << ' ' << nlohmann::json(rows);
  }
}

TEST_F(SharedData, JudgeMatchesTheSamplesByteForByte) {
  int samples = 0;
  for (const auto& entry : fs::directory_iterator(shared / "samples")) {
    const std::string name = entry.path().stem();
    const std::string game = name.substr(0, name.find('-'));
    if (entry.path().extension() != ".log" || game == "checkers") continue;
    ++samples;
    EXPECT_EQ(out(fmt::format("boardlog judge {} shared/samples/{}.log", game, name)),
              read_file(shared / "samples" / (name + ".answer")));
  }
  EXPECT_GT(samples, 2);
}

TEST_F(SharedData, EachFragmentGetsAStartThatReplaysOrIsRightlyRefused) {
  for (const fs::path& folder : {shared / "samples/fragments", shared / "data/icpc-checks"}) {
    for (const auto& entry : fs::directory_iterator(folder)) {
      if (entry.path().extension() == ".md") continue;
      const Read read = read_all(read_file(entry.path()));
      ASSERT_EQ(read.games.size(),
                entry.path().filename().string().starts_with("impossible") ? 0 : 1)
          << entry.path();
      for (const Record& game : read.games) {
        for (std::size_t n = 0; n < game.moves.size(); ++n)
          ASSERT_THAT(game.position_at(n).legal_moves(), ::testing::Contains(game.moves[n]));
      }
    }
  }
}

TEST_F(SharedData, EveryGameOfTheCheckersArchiveIsLegal) {
  EXPECT_EQ(out("boardlog import --json --keep-duplicates shared/data/oca.pdn.zst"),
            "{\"imported\":22621,\"duplicates\":0,\"refused\":0}\n");
}

TEST_F(SharedData, ShuffledAndBrazilianGamesEndAsTheirRefereesSay) {
  for (const std::string file : {"chess960.pgn", "draughts/brazilian.pdn"}) {
    EXPECT_EQ(out("rm -f boardlog.db; boardlog import --keep-duplicates shared/data/" + file +
                  ".zst >/dev/null; boardlog final --format fen | cut -f2"),
              read_file((shared / "data" / file).replace_extension(".finals")));
  }
}

TEST_F(SharedData, TheLegalDraughtsOfThePdnStandardImportsWhole) {
  for (const std::string name : {"wk2003", "DUTCH96H", "PROF2", "PWCP_2", "Cat.B1"}) {
    EXPECT_EQ(out("rm -f boardlog.db; boardlog import shared/data/suites/pdn-standard/*/" + name +
                  ".pdn >/dev/null; boardlog list --format csv | cut -d, -f2 | uniq"),
              "game\ninternational\n")
        << name;
  }
  EXPECT_GE(objects_in(run("boardlog import --json --game russian "
                           "shared/data/suites/pdn-standard/*/abatsiev.pdn")
                           .out)
                .at(0)["imported"],
            55);
}

/// The suite stops early. With BOARDLOG_MOST_PATHS=10000000 it takes some minutes.
std::uint64_t most_paths() {
  const char* wanted = std::getenv("BOARDLOG_MOST_PATHS");
  return wanted != nullptr ? std::stoull(wanted) : 30'000;
}

TEST_F(SharedData, PathCountsOfChess960) {
  std::istringstream lines(read_file(shared / "data/perft/chess960.perft"));
  Position position;
  int counts = 0;
  for (std::string word, rest; lines >> word && std::getline(lines, rest);) {
    if (word == "epd") position = from_fen("chess960", rest);
    int depth = 0;
    std::uint64_t paths = 0;
    std::istringstream(rest) >> depth >> paths;
    if (word != "perft" || paths > most_paths() || depth > 4) continue;
    ASSERT_EQ(count_paths(position, depth), paths) << position.fen();
    ++counts;
  }
  EXPECT_GT(counts, 2 * 960);
}

TEST_F(SharedData, PathCountsOfDraughts) {
  std::istringstream lines(read_file(shared / "data/perft/draughts.tsv"));
  int rows = 0;
  for (std::string game, name, fen, captures, counts;
       lines >> game >> name >> fen >> captures && std::getline(lines, counts);) {
    if (captures != "merged") continue;
    const Position position = fen == "start" ? kind_named(game).start() : from_fen(game, fen);
    std::istringstream numbers(counts);
    int depth = 0;
    for (std::uint64_t paths = 0; numbers >> paths && paths <= most_paths();)
      EXPECT_EQ(count_paths(position, ++depth), paths) << game << ' ' << name;
    ++rows;
  }
  EXPECT_EQ(rows, 7);
}

TEST_F(SharedData, FinalPositionsAgreeWithPgnExtract) {
  if (!has_program("pgn-extract")) GTEST_SKIP() << "pgn-extract is not installed";
  out("boardlog import --keep-duplicates shared/data/lichess.pgn.zst");
  EXPECT_EQ(
      out(R"sh(zstd -dc shared/data/lichess.pgn.zst | pgn-extract -s --quiet -C -F --nofauxep -w 9999 | grep -o '{ "[^"]*" }' | cut -d'"' -f2 > theirs
      boardlog final --format json | grep -v '"moves":0,' | grep -o '"fen":"[^"]*' | cut -d'"' -f4 | diff - theirs; wc -l < theirs)sh"),
      out("boardlog list --moves 1.. --format json | wc -l"));
  EXPECT_EQ(out("boardlog list --format json | wc -l"), "7672\n");
}

TEST_F(SharedData, ThePublicSuitesAreReadOrRefusedAndComeBackTheSame) {
  const Ran ran = run("boardlog import --json shared/data/suites shared/data/pdn");
  EXPECT_GT(objects_in(ran.out).at(0)["imported"], 2000);
  EXPECT_EQ(
      out("boardlog export --format jsonl -o one; boardlog --db b.db import one >/dev/null; "
          "boardlog --db b.db export --format jsonl | cmp - one; boardlog check | cut -d: -f2"),
      " all is sound.\n");
}

TEST_F(SharedData, ARealSwissHasItsPublishedTieBreaks) {
  out("boardlog import shared/data/events/swiss.pgn.zst");
  std::set<std::string> found;
  for (const auto& player : objects_in(out("boardlog crosstable --format json"))) {
    found.insert(fmt::format("{}\t{:.1f}\t{:.1f}\t{:.1f}", player["name"].get<std::string>(),
                             player["points"].get<double>(), player["buchholz_cut1"].get<double>(),
                             player["buchholz"].get<double>()));
  }
  std::istringstream lines(out("tail -n +2 shared/data/events/swiss.tsv"));
  for (std::string line; std::getline(lines, line);) EXPECT_EQ(found.erase(line), 1) << line;
  EXPECT_THAT(found, IsEmpty());
}

}  // namespace
}  // namespace boardlog::testing
