#include "storage/db/migrations.hpp"
#include "storage/editing.hpp"
#include "storage/search.hpp"
#include "storage/upkeep.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

class DamageTest : public ::testing::Test {
 protected:
  DamageTest() {
    Store store = open();
    scratch.import(store, "2\nA BFBB\nb FFBB\n1\nc BBBB\n");
    const GameId id = *store.start(from_fen("yut", "mo,-,-,-,-,-,-,do"), {{"White", "first"}});
    for (const auto* move : {"A FBBB", "B FFBB", "d FBBB"}) append(store, id, {move});
    EXPECT_TRUE(store.undo(id));
    append(store, id, {"c FFFF"});
    append(store, GameId{1}, {"C FFFB!"});
    EXPECT_TRUE(store.remove(std::array{GameId{1}}) && restore(store, GameId{1}));
    scratch.import(store, "1. e4 {[%clk 0:03:00]} e5 {[%eval 0.2] [%clk 0:02:58]} *");
    update_index(store);
    records = all_records(store);
  }

  Store open() {
    return Store::open_or_create(scratch.database(),
                                 {.threads = 1, .snapshot_interval = 2, .checkpoint_interval = 4});
  }

  /// Whether a game could not be read. Whatever is read must be right.
  bool shows_damage() {
    try {
      Store store = open();
      bool failed = false;
      for (std::size_t n = 0; n < records.size(); ++n) {
        try {
          const StoredGame game = store.load(GameId{static_cast<std::int64_t>(n) + 1}).value();
          EXPECT_EQ(game.record, records[n]);
          EXPECT_EQ(store.position(game, game.record.moves.size()), records[n].final_position());
        } catch (const StorageError&) {
          failed = true;
        }
      }
      if (failed) {
        EXPECT_FALSE(check(store).is_sound());
      }
      EXPECT_EQ(all_records(store), records);
      return failed;
    } catch (const StorageError&) {
      return true;
    }
  }

  Scratch scratch;
  std::vector<Record> records;
};

TEST_F(DamageTest, NoChangedByteIsEverShownAsAPosition) {
  const auto page_size = std::stoul(scratch.sql("PRAGMA page_size").at(0));
  std::string bytes = read_file(scratch.database());
  std::vector<std::size_t> offsets;
  for (std::size_t offset = 0; offset < page_size; offset += offset < 200 ? 1 : 23)
    offsets.push_back(offset);
  // The head of each page that a game is read from, and its tail, where the rows are.
  for (const std::string& root : scratch.sql("SELECT rootpage FROM sqlite_schema WHERE rootpage > "
                                             "0 AND tbl_name NOT IN ('numbers', 'move_names') "
                                             "AND tbl_name NOT LIKE 'index%'")) {
    const std::size_t end = std::stoul(root) * page_size;
    for (std::size_t n = 0; n < 24; ++n) offsets.push_back(end - page_size + n);
    for (std::size_t offset = bytes.find_first_not_of('\0', end - page_size + 100); offset < end;
         ++offset)
      offsets.push_back(offset);
  }
  Random random(1);
  int noticed = 0;
  for (const std::size_t offset : offsets) {
    const char original = bytes[offset];
    for (const std::size_t changed :
         {static_cast<unsigned char>(original) - std::size_t{1},
          static_cast<unsigned char>(original) ^ (1 + random.below(255))}) {
      bytes[offset] = static_cast<char>(changed);
      write_file(scratch.database(), bytes);
      noticed += shows_damage() ? 1 : 0;
      ASSERT_FALSE(HasFailure()) << "byte " << offset << " as " << changed;
    }
    bytes[offset] = original;
  }
  EXPECT_GT(noticed, 500);
}

TEST_F(DamageTest, CheckNamesTheGameAndTheOthersCanStillBeRead) {
  scratch.sql(
      "DROP TRIGGER start_events_stay; UPDATE start_events SET moves = x'0001' WHERE game_id = 2");
  Store store = open();
  EXPECT_THAT(check(store).damage,
              ::testing::Contains("game 2 is damaged: its first event fails its checksum"));
  EXPECT_THAT(all_records(store, {.ids = {GameId{1}, GameId{3}}}),
              ElementsAre(records[0], records[2]));
  EXPECT_EQ(scratch.import(store, "2\nA BFBB\nb FFBB\n1\nc BBBB\n").imported, 1);
}

TEST_F(DamageTest, ALostLastEventIsNoticedAlsoAfterARebuild) {
  scratch.sql(
      "DROP TRIGGER change_events_remain; DELETE FROM change_events WHERE game_id = 3 AND version "
      "= 6");
  Store store = open();
  EXPECT_THROW(store.load(GameId{3}), Damage);
  EXPECT_THAT(rebuild(store).damaged, ElementsAre(HasSubstr("game 3 is damaged")));
  EXPECT_THROW(store.load(GameId{3}), Damage);
}

TEST_F(DamageTest, TheLossOfTheWitnessesIsReportedUntilARebuildEvenAfterAWrite) {
  scratch.sql("DELETE FROM ledger; DELETE FROM heads");
  Store store = open();
  EXPECT_THAT(check(store).wrong_derived,
              ElementsAre(HasSubstr("ledger"), HasSubstr("heads of 2")));
  for (const GameId id : {GameId{1}, GameId{3}}) append(store, id, {"D FBBB"});
  EXPECT_THAT(check(store).wrong_derived, ElementsAre(HasSubstr("ledger")));
  EXPECT_THAT(rebuild(store).warnings, SizeIs(1));
  EXPECT_TRUE(check(store).is_sound());
}

TEST_F(DamageTest, RebuildMendsADerivedTableWhosePageIsRuined) {
  const auto page =
      std::stoul(scratch.sql("SELECT rootpage FROM sqlite_schema WHERE name = 'snapshots'").at(0));
  write_file(scratch.database(),
             read_file(scratch.database()).replace((page - 1) * 8192, 16, 16, '\x77'));
  EXPECT_FALSE(shows_damage());
  Store store = open();
  EXPECT_FALSE(check(store).is_sound());
  rebuild(store);
  EXPECT_TRUE(check(store).is_sound());
}

TEST(Migrations, TheFixtureOfEachFormatOpensWhole) {
  for (std::size_t format = 1; format <= built_in_migrations().size(); ++format) {
    const std::string name = source_dir / "tests/fixtures" / ("format-" + std::to_string(format));
    ASSERT_TRUE(std::filesystem::exists(name + ".db")) << "a new format needs a fixture";
    Scratch scratch;
    Store store = *Store::open(scratch.write("boardlog.db", read_file(name + ".db")));
    EXPECT_EQ(all_records(store), read_all(read_file(name + ".jsonl")).games);
    EXPECT_TRUE(check(store).is_sound());
  }
}

TEST(Migrations, AFailedOneChangesNothingAndAGoodOneKeepsTheGames) {
  Scratch scratch;
  ASSERT_TRUE(Store::open_or_create(scratch.database()).start(kind_named("yut").start()));
  const std::string before = read_file(scratch.database());
  std::vector<std::string_view> migrations(built_in_migrations().begin(),
                                           built_in_migrations().end());
  migrations.insert(migrations.end(), {"CREATE TABLE added (x)", "DROP TABLE heads; NOT SQL"});
  DatabaseFile database(scratch.database(), false);
  EXPECT_THAT([&] { migrate(database, migrations); },
              ::testing::ThrowsMessage<StorageError>(HasSubstr("syntax error")));
  EXPECT_TRUE(read_file(scratch.database()) == before);
  migrations.pop_back();
  migrate(database, migrations);
  EXPECT_THAT(
      scratch.sql("SELECT count(*) FROM added; SELECT count(*) FROM games; PRAGMA user_version"),
      ElementsAre("0", "1", std::to_string(migrations.size())));
}

TEST_F(DamageTest, RebuildRestoresAllThatHoldsNoEvents) {
  const auto page =
      std::stoul(scratch.sql("SELECT rootpage FROM sqlite_schema WHERE name = 'ledger'").at(0));
  scratch.sql("DROP TABLE move_names; DROP VIEW moves; DROP INDEX runs_of_changes");
  write_file(scratch.database(),
             read_file(scratch.database()).replace((page - 1) * 8192, 1, 1, '\0'));
  Store store = open();
  rebuild(store);
  EXPECT_TRUE(check(store).is_sound());
  EXPECT_THAT(scratch.sql("SELECT notation FROM moves WHERE game_id = 2"), ElementsAre("c BBBB"));
}

TEST_F(DamageTest, AGoodBackupIsNotReplacedByADamagedOrUnrelatedOne) {
  const std::string copy = scratch.path("copy.db");
  Store store = open();
  ASSERT_TRUE(backup(store, copy));
  scratch.sql(
      "DROP TRIGGER start_events_stay; UPDATE start_events SET moves = x'0001' WHERE game_id = 2");
  EXPECT_THROW(static_cast<void>(backup(store, copy)), Damage);
  EXPECT_THAT(store.events(Seq{2}), SizeIs(10));

  Store one = Store::open_or_create(scratch.path("one.db"));
  Store other = Store::open_or_create(scratch.path("other.db"));
  ASSERT_TRUE(one.start(kind_named("chess").start()) && other.start(kind_named("yut").start()));
  EXPECT_EQ(code_of(backup(one, scratch.path("other.db"))), "would_overwrite");
}

TEST_F(DamageTest, ADamagedChangeCannotHideFromTheIndex) {
  Store store = open();
  append(store, GameId{2}, {"A FBBB"});
  scratch.sql(
      "DROP TRIGGER change_events_stay; UPDATE change_events SET game_id = 0 WHERE game_id = 2");
  const Omissions omissions = search(store, play(records[1].final_position(), {"A FBBB"}), {},
                                     [](const StoredGame&, std::size_t) {});
  EXPECT_THAT(omissions.damaged, ElementsAre(HasSubstr("game 2")));
}

}  // namespace
}  // namespace boardlog::testing
