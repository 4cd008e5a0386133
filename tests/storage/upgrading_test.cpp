#include <gmock/gmock.h>

#include "engine/core/limits.hpp"
#include "engine/edits.hpp"
#include "storage/db/migrations.hpp"
#include "storage/editing.hpp"
#include "storage/search.hpp"
#include "storage/upkeep.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

using ::testing::ElementsAre;

TEST(EarlierFormats, AreReadUnchangedAndKeepTheirViewsAndIndexAtTheFirstWrite) {
  for (const std::string name : {"format-1.db", "format-2.db"}) {
    Scratch scratch;
    const std::string bytes = read_file(source_dir / "tests/fixtures" / name);
    Store store = *Store::open(scratch.write("boardlog.db", bytes));
    const std::string moves = "SELECT * FROM moves ORDER BY 1, 2";
    const std::string has_index = "SELECT count(*) > 0 FROM index_segments";
    const auto before = std::pair(scratch.sql(moves), scratch.sql(has_index));
    EXPECT_FALSE(store.events(Seq{}).empty());
    EXPECT_TRUE(check(store).is_sound()) << name;
    EXPECT_TRUE(read_file(scratch.database()) == bytes) << name;

    ASSERT_TRUE(store.start(kind_named("yut").start()));
    EXPECT_THAT(scratch.sql("PRAGMA user_version"),
                ElementsAre(std::to_string(built_in_migrations().size())));
    EXPECT_EQ(std::pair(scratch.sql(moves), scratch.sql(has_index)), before) << name;
    EXPECT_TRUE(check(store).is_sound()) << name;
  }
}

TEST(MergedCopies, StayAwayWhenTheirBlockOfFactsIsWhole) {
  Scratch scratch;
  Store store = Store::open_or_create(scratch.database());
  std::string copies;
  for (int n = 0; n < 2100; ++n) copies += "[Annotator \"N" + std::to_string(n) + "\"] 1. e4 *\n";
  std::vector<GameId> group;
  for (auto left = scratch.import(store, copies).imported; left > 0; --left)
    group.push_back(static_cast<GameId>(group.size() + 1));
  ASSERT_TRUE(merge(store, std::array{group}));
  EXPECT_EQ(scratch.import(store, copies).duplicates, 2100);

  // What no longer fits among the tags is kept in comments.
  const Record whole = all_records(store).at(0);
  EXPECT_EQ(whole.tags.size(), limits::tags);
  EXPECT_EQ(whole.notes.all().size(), 2100 - limits::tags);
  EXPECT_EQ(whole.notes.all().back().text, "A copy has Annotator \"N2099\".");
}

}  // namespace
}  // namespace boardlog::testing
