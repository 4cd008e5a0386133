#include "storage/events/move_packing.hpp"
#include "storage/upkeep.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

class StoreTest : public ::testing::Test {
 protected:
  Scratch scratch;
  Store store = Store::open_or_create(scratch.database());
  GameId id = *store.start(kind_named("chess").start(), {{"White", "first"}});
};

TEST_F(StoreTest, AnAppendAddsAllItsMovesOrNone) {
  EXPECT_EQ(store.append(id, std::vector<std::string>{"e4", "e4"}).error().message,
            "game 1, move 2 \"e4\": no pawn of Black's can move to e4");
  EXPECT_EQ(store.load(id)->version, Version{1});
  EXPECT_EQ(append(store, id, {"e4", "e5"}), Version{2});
}

TEST_F(StoreTest, AStaleWriterLosesEvenAtTheSameMoveNumber) {
  append(store, id, {"e4"});
  ASSERT_TRUE(store.undo(id));
  append(store, id, {"d4"});
  EXPECT_EQ(store.append(id, std::vector<std::string>{"e5"}, Version{2}).error().message,
            "game 1 is at version 4, not the expected 2");
}

TEST_F(StoreTest, RequestsOutOfRangeAreRefusedWithTheRange) {
  EXPECT_THAT(store.load(GameId{2}).error().message, HasSubstr("1 to 1"));
  EXPECT_THAT(store.load(id, Version{2}).error().message, HasSubstr("1 to 1"));
  EXPECT_EQ(code_of(store.undo(id)), "out_of_range");
  EXPECT_EQ(code_of(store.remove(std::vector{id, GameId{2}})), "no_such_game");
  EXPECT_TRUE(store.load(id));
}

TEST_F(StoreTest, TagsThatWouldChangeHowTheGameReadsAreRefused) {
  for (const Tag tag :
       {Tag{"FEN", "x"}, Tag{"Variant", "Atomic"}, Tag{"a b", "x"}, Tag{"a", "\xff"}})
    EXPECT_EQ(code_of(store.tag(id, {tag})), "bad_tag") << tag.key;
}

TEST_F(StoreTest, NotesGoWithTheMovesThatTheyFollow) {
  scratch.import(store, "[Result \"1-0\"] 1. e4 {one} e5 {two} 1-0");
  const GameId noted{2};
  const StoredGame fork = *store.load(*store.fork(*store.load(noted), 1));
  EXPECT_EQ(fork.record.notes.lines(), "1 c one\n");
  EXPECT_EQ(fork.record.tags["Result"], "*");
  ASSERT_TRUE(store.undo(noted));
  append(store, noted, {"c5"});
  EXPECT_EQ(store.load(noted)->record.notes.lines(), "1 c one\n");
  EXPECT_EQ(store.load(noted, Version{1})->record.notes.lines(), "1 c one\n2 c two\n");
}

TEST_F(StoreTest, EventsComeInOneOrderFromAnyPoint) {
  append(store, id, {"e4"});
  ASSERT_TRUE(store.start(kind_named("yut").start()));
  ASSERT_TRUE(store.undo(id) && store.tag(id, {{"a", "b"}}) && store.remove({&id, 1}));
  using enum EventType;
  const std::vector types{started, played, started, taken_back, tagged, removed};
  for (std::size_t after = 0; after <= types.size(); ++after) {
    const std::vector<Event> events = store.events(Seq{static_cast<std::int64_t>(after)});
    EXPECT_TRUE(std::ranges::equal(events, std::span(types).subspan(after), {}, &Event::type))
        << after;
  }
}

TEST_F(StoreTest, PlainSqlReadsTheHistoryButCannotRewriteIt) {
  scratch.import(
      store,
      "[Event \"a\\\\n \\\"é\\\"\"] [Round \"\"] [FEN \"7k/P7/8/8/8/8/8/K7 w - -\"] a8=Q+ Kh7 *");
  append(store, id, {"e4", "e5", "Nf3"});
  ASSERT_TRUE(store.undo(id, 2) && store.tag(id, {{"white", "second"}}));
  append(store, id, {"c5"});
  EXPECT_THAT(scratch.sql("SELECT * FROM moves ORDER BY 1, 2"),
              ElementsAre("1|1|e2e4", "1|2|c7c5", "2|1|a7a8q", "2|2|h8h7"));
  EXPECT_THAT(scratch.sql("SELECT * FROM tags WHERE key <> 'FEN' ORDER BY 1, 2"),
              ElementsAre("1|White|second", "2|Event|a\\n \"é\"", "2|Round|"));
  EXPECT_THAT(scratch.sql("SELECT id, game, version, moves FROM games"),
              ElementsAre("1|chess|5|2", "2|chess|1|2"));
  for (const std::string table : {"origins", "start_events", "change_events"}) {
    for (const std::string& sql :
         {"DELETE FROM " + table, "UPDATE " + table + " SET checksum = 0"}) {
      EXPECT_THAT([&] { scratch.sql(sql); },
                  ::testing::ThrowsMessage<std::exception>(HasSubstr("events are append-only")));
    }
  }
}

TEST_F(StoreTest, TheViewOfMovesCountsPastItsTableOfNumbers) {
  scratch.import(store, repeated("Nf3 Nf6 Ng1 Ng8 ", 600));
  EXPECT_THAT(
      scratch.sql(
          "SELECT count(*), max(number), sum(notation = 'f6g8' AND number % 4 = 0) FROM moves"),
      ElementsAre("2400|2400|600"));
}

TEST_F(StoreTest, ABackupReplacesOnlyAnEarlierCopy) {
  const std::string copy = scratch.path("copy.db");
  ASSERT_TRUE(backup(store, copy));
  append(store, id, {"e4"});
  ASSERT_TRUE(backup(store, copy));
  Store other = *Store::open(copy);
  EXPECT_EQ(all_records(other), all_records(store));
  append(other, id, {"e5"});
  EXPECT_EQ(code_of(backup(store, copy)), "would_overwrite");
  EXPECT_EQ(code_of(backup(store, scratch.database())), "would_overwrite");
  EXPECT_EQ(code_of(backup(store, scratch.write("notes.txt", "mine"))), "would_overwrite");
}

TEST_F(StoreTest, AForkTakesOnlyWhatAnImportWould) {
  append(store, id, {"e4"});
  const auto fork_with = [&](const std::function<void(Record&)>& change) {
    StoredGame game = *store.load(id);
    change(game.record);
    return code_of(store.fork(game, game.record.moves.size()));
  };
  EXPECT_EQ(fork_with([](Record& game) { game.moves.push_back(game.moves[0]); }), "illegal_move");
  EXPECT_EQ(fork_with([](Record& game) { game.moves[0] = move_from_code(0xFFFF); }),
            "illegal_move");
  EXPECT_EQ(fork_with([](Record& game) { game.tags.add("Variant", "Atomic"); }), "bad_tag");
  EXPECT_EQ(fork_with([](Record& game) { game.notes.assign_lines("0 c \xff\n"); }), "bad_encoding");
  EXPECT_EQ(fork_with([](Record& game) { game.tags.add("Round", "2"); }), "none");
  EXPECT_TRUE(check(store).is_sound());
}

TEST_F(StoreTest, AnEmptyFileIsLeftAloneByReadsAndTakesWrites) {
  const std::string file = scratch.write("empty.db", "");
  Store reader = *Store::open(file);
  Store writer = *Store::open(file);
  EXPECT_EQ(code_of(writer.undo(id)), "no_such_game");
  EXPECT_THAT(all_records(reader), IsEmpty());
  EXPECT_EQ(read_file(file), "");
  ASSERT_TRUE(writer.start(kind_named("yut").start()));
  EXPECT_THAT(all_records(reader), SizeIs(1));
  EXPECT_THROW(Store::open_or_create("/dev/null"), StorageError);
}

TEST_F(StoreTest, AWriteTakesTheFileOutOfWalAndNoBackupIsInIt) {
  scratch.sql("PRAGMA journal_mode = WAL");
  EXPECT_THAT(check(store).wrong_derived, ElementsAre(HasSubstr("WAL")));
  ASSERT_TRUE(backup(store, scratch.path("copy.db")));
  constexpr std::size_t write_format = 18;
  EXPECT_EQ(read_file(scratch.path("copy.db"))[write_format], 1);
  append(store, id, {"e4"});
  EXPECT_THAT(scratch.sql("PRAGMA journal_mode"), ElementsAre("delete"));
}

TEST(MovePacking, AnyCodesComeBack) {
  Random random(1);
  for (std::size_t count = 0; count < 40; ++count) {
    std::vector<Move> moves(count / 2);
    for (Move& move : moves)
      move = move_from_code(static_cast<unsigned>(random.below(count % 2 == 0 ? 0x1000 : 0x10000)));
    std::string bytes;
    std::vector<Move> unpacked;
    pack_moves(moves, bytes);
    unpack_moves(bytes, moves.size(), unpacked);
    EXPECT_EQ(unpacked, moves);
  }
}

}  // namespace
}  // namespace boardlog::testing
