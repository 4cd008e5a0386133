#include <numeric>
#include <thread>

#include "storage/parallel/pipeline.hpp"
#include "storage/upkeep.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

class Import : public ::testing::Test {
 protected:
  std::vector<std::uint64_t> counts(std::string_view text, const ImportOptions& options = {}) {
    const ImportReport report = scratch.import(store, text, options);
    return {report.imported, report.duplicates, report.refused};
  }

  Scratch scratch;
  Store store = Store::open_or_create(scratch.database());
};

TEST_F(Import, GamesAreDuplicatesOnlyWhenAllIsEqual) {
  EXPECT_THAT(counts("[A \"1\"] [B \"2\"] 1. e4 {x} *\n[B \"2\"] [A \"1\"] e2-e4 { x } *\n"),
              ElementsAre(1, 1, 0));
  EXPECT_THAT(counts("[A \"2\"] [B \"1\"] 1. e4 {x} *\n[A \"1\"] [B \"2\"] 1. e4 {y} *\n[A \"1\"] "
                     "[B \"2\"] 1. d4 {x} *\n"),
              ElementsAre(3, 0, 0));
  EXPECT_THAT(counts("[A \"1\"] [B \"2\"] 1. e4 {x} *", {.keep_duplicates = true}),
              ElementsAre(1, 0, 0));
}

TEST_F(Import, AChangedGameIsStillADuplicateButARemovedOneIsNot) {
  const GameId id{1};
  counts("1. e4 *");
  append(store, id, {"e5"});
  EXPECT_THAT(counts("1. e4 *\n1. e4 e5 *\n"), ElementsAre(0, 2, 0));
  ASSERT_TRUE(store.remove({&id, 1}));
  EXPECT_THAT(counts("1. e4 *"), ElementsAre(1, 0, 0));
  EXPECT_TRUE(store.load(GameId{2}));
}

TEST_F(Import, ResultsAndIdsDoNotDependOnThreadsOrOnTheCatalog) {
  const std::string archive = random_archive(2300, 12);
  const std::vector<Record> games = read_all(archive).games;
  for (const unsigned threads : {1U, 5U}) {
    Store other =
        Store::open_or_create(scratch.path(std::to_string(threads)), {.threads = threads});
    EXPECT_EQ(scratch.import(other, archive + archive).duplicates, 2300);
    EXPECT_TRUE(all_records(other) == games);
  }
  counts(archive);
  const Selection by_player{.filter = {.player = "ØRN 2"}};
  const auto expected = std::ranges::count_if(
      games, [](const Record& game) { return game.tags["Black"].starts_with("Ørn 2"); });
  for (const auto* harm :
       {"SELECT 1", "UPDATE facts SET data = x'00' WHERE key = 1", "DELETE FROM facts"}) {
    scratch.sql(harm);
    EXPECT_THAT(counts(archive), ElementsAre(0, 2300, 0));
    EXPECT_EQ(all_records(store, by_player).size(), expected);
  }
}

TEST_F(Import, APlayerNamedLaterIsFound) {
  counts(random_archive(2100, 2));
  ASSERT_TRUE(store.tag(GameId{7}, {{"White", "Newcomer"}}));
  EXPECT_THAT(all_records(store, {.filter = {.player = "newcomer"}}), SizeIs(1));
}

TEST_F(Import, PartialKeepsTheSoundPartWithTheReasonAndTheRest) {
  EXPECT_THAT(
      counts("1. e4 {kept} e5 2. Ke3 Nc6 *\n[Variant \"Atomic\"] 1. e4 *\n", {.partial = true}),
      ElementsAre(1, 0, 2));
  const Record record = store.load(GameId{1})->record;
  EXPECT_THAT(record.moves, SizeIs(2));
  EXPECT_EQ(record.flaw, (Flaw{"move 3 \"Ke3\": no king of White's can move to e3", "Ke3 Nc6 *"}));
}

TEST_F(Import, FoldersAreWalkedInOrderAndOtherFilesAreSkipped) {
  scratch.write("club/b/2.txt", "1\nd2 d4\n");
  scratch.write("club/a.log", "1\ne2 e4\n");
  scratch.write("club/notes.md", "Minutes of the meeting\n");
  scratch.write("club/photo", std::string(99, '\0'));
  scratch.write("club/.hidden", "1\nc2 c4\n");
  const ImportReport report = import_files(store, std::vector{scratch.path("club")});
  EXPECT_EQ(std::pair(report.imported, report.refused),
            (std::pair<std::uint64_t, std::uint64_t>(2, 0)));
  EXPECT_EQ(store.load(GameId{2})->file, scratch.path("club/b/2.txt"));
  EXPECT_THAT(counts("Minutes of the meeting\n"), ElementsAre(0, 0, 1));
}

TEST_F(Import, EncodingsAreNamedOrMarkedButNeverGuessed) {
  EXPECT_THAT(counts("[White \"J\xF6rg\"] *\n[White \"\x81\"] *", {.encoding = "windows-1252"}),
              ElementsAre(1, 0, 1));
  EXPECT_EQ(store.load(GameId{1})->record.tags["White"], "Jörg");
  std::string wide = "\xFF\xFE";
  for (const char c : std::string_view("[White \"J\xF6rg\"] *")) wide += {c, '\0'};
  EXPECT_THAT(counts(wide), ElementsAre(0, 1, 0));
  EXPECT_THAT(counts(wide.substr(2)), ElementsAre(0, 0, 1));
}

TEST_F(Import, AScanSeesOneMomentWhateverIsWrittenMeanwhile) {
  counts(random_archive(900, 4));
  Store reader = *Store::open(scratch.database(), {.threads = 1});
  const std::vector<Record> before = all_records(reader);
  std::vector<Record> seen;
  scan(
      reader, {}, [](const StoredGame&, std::string&) { return true; },
      [&](const StoredGame& game, std::string_view) {
        if (seen.empty()) {
          ASSERT_TRUE(store.undo(GameId{900}) && store.remove(std::vector{GameId{899}}) &&
                      store.start(kind_named("yut").start()));
        }
        seen.push_back(game.record);
      });
  EXPECT_TRUE(seen == before);
}

TEST(Pipeline, KeepsOrderStopsEarlyAndPassesErrorsOn) {
  std::vector<int> slots(pipeline_slots);
  int made = 0;
  std::vector<int> consumed;
  Pipeline stages{
      .produce =
          [&](std::size_t slot) {
            return Pipeline::Produced{1, (slots[slot] = ++made) == 5000};
          },
      .work =
          [&](std::size_t slot) {
            if (slots[slot] % 7 == 0) std::this_thread::yield();
          },
      .consume = [&](std::size_t slot) { return consumed.emplace_back(slots[slot]) < 3000; }};
  stages.run(4);
  std::vector<int> expected(3000);
  std::iota(expected.begin(), expected.end(), 1);
  EXPECT_EQ(consumed, expected);
  stages.work = [](std::size_t) { throw std::range_error("failed"); };
  EXPECT_THROW(stages.run(4), std::range_error);
}

}  // namespace
}  // namespace boardlog::testing
