#include <map>

#include "storage/projections/projection.hpp"
#include "storage/upkeep.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

/// The store beside a plain list of what each game was at each version.
class Model : public ForEachGame {
 protected:
  struct Plain {
    std::vector<Move> moves;
    std::map<std::string, std::string> tags;
    bool removed = false;
  };

  Store open() {
    return Store::open_or_create(scratch.database(),
                                 {.snapshot_interval = 4, .checkpoint_interval = 3});
  }

  void take_random_step() {
    const std::size_t index = random.below(games.size() + 1);
    if (index == games.size() || games[index].back().removed) {
      if (games.size() > 3 && random.below(4) > 0) return;
      ASSERT_EQ(number_of(*store.start(kind().start())), games.size() + 1);
      games.push_back({Plain{}});
      return;
    }
    const GameId id{static_cast<std::int64_t>(index) + 1};
    const std::size_t choice = random.below(30);
    if (choice == 0) {
      store = open();
    } else if (choice == 1) {
      Plain fork = games[index].back();
      fork.moves.resize(random.below(fork.moves.size() + 1));
      ASSERT_EQ(number_of(*store.fork(*store.load(id), fork.moves.size())), games.size() + 1);
      games.push_back({fork});
    } else if (const auto next = change(id, games[index].back(), choice)) {
      games[index].push_back(*next);
    }
  }

  std::optional<Plain> change(GameId id, Plain game, std::size_t choice) {
    if (choice == 2) {
      game.removed = store.remove({&id, 1}).has_value();
    } else if (choice < 6) {
      const std::string key = "Key" + std::to_string(random.below(3));
      EXPECT_TRUE(store.tag(id, {{key, game.tags[key] += "x"}}));
    } else if (choice < 13) {
      const std::size_t count = 1 + random.below(6);
      EXPECT_EQ(store.undo(id, count).has_value(), count <= game.moves.size());
      if (count > game.moves.size()) return std::nullopt;
      game.moves.resize(game.moves.size() - count);
    } else {
      std::vector<std::string> texts;
      for (const Move move :
           random_game(kind().start().after(game.moves), 1 + random.below(6), random).moves) {
        game.moves.push_back(move);
        texts.push_back(kind().spell(move));
      }
      if (texts.empty()) return std::nullopt;
      append(store, id, texts);
    }
    return game;
  }

  void expect_version(GameId id, Version version, const Plain& expected) {
    const auto game = store.load(id, version);
    ASSERT_EQ(game.has_value(), !expected.removed);
    if (!game) return;
    ASSERT_EQ(game->record.moves, expected.moves);
    ASSERT_EQ(game->record.tags.size(), expected.tags.size());
    for (const auto& [key, value] : expected.tags) ASSERT_EQ(game->record.tags[key], value);
    const std::size_t move = random.below(expected.moves.size() + 1);
    ASSERT_EQ(store.position(*game, move),
              kind().start().after(std::span(expected.moves).first(move)));
  }

  void expect_agreement() {
    std::vector<std::string> rows;
    GameId id{};
    for (const std::vector<Plain>& versions : games) {
      id = id + 1;
      Version version{};
      for (const Plain& expected : versions) expect_version(id, version = version + 1, expected);
      ASSERT_EQ(code_of(store.load(id, version + 1)), "out_of_range");
      if (versions.back().removed) continue;
      ASSERT_EQ(store.load(id)->version, version);
      for (const Move move : versions.back().moves)
        rows.push_back(std::to_string(number_of(id)) + "|" + kind().spell(move));
    }
    EXPECT_EQ(scratch.sql("SELECT game_id, notation FROM moves ORDER BY game_id, number"), rows);
  }

  void run_steps(int count) {
    for (int step = 0; step < count && !HasFailure(); ++step) take_random_step();
  }

  [[nodiscard]] std::vector<std::string_view> derived_tables() const {
    std::vector<std::string_view> names(witness_tables.begin(), witness_tables.end());
    for (const auto& projection : all_projections(store.database(), store.options()))
      std::ranges::copy(projection->tables(), std::back_inserter(names));
    return names;
  }

  /// Runs the SQL for each table of derived data, with its name for each "@".
  std::vector<std::string> for_derived_tables(std::string_view sql) {
    std::string all;
    for (const std::string_view name : derived_tables()) {
      for (const char c : sql) all += c == '@' ? name : std::string_view(&c, 1);
    }
    return scratch.sql(all);
  }

  Scratch scratch;
  Random random{17};
  Store store = open();
  std::vector<std::vector<Plain>> games;
};
FOR_EACH_GAME(Model);

TEST_P(Model, EveryVersionAgreesWithAPlainListAndRebuildGivesTheSame) {
  run_steps(400);
  expect_agreement();
  EXPECT_TRUE(check(store).is_sound());
  const auto incremental = for_derived_tables("SELECT '@', key, hex(data) FROM @;");
  ASSERT_NE(scratch.sql("SELECT count(*) FROM snapshots, checkpoints").at(0), "0");
  EXPECT_THAT(rebuild(store).damaged, IsEmpty());
  EXPECT_EQ(for_derived_tables("SELECT '@', key, hex(data) FROM @;"), incremental);
}

TEST_P(Model, EveryTableHoldsEventsOrHasAnOwnerThatCheckAndRebuildKnow) {
  std::vector<std::string> owned{"origins",  "start_events", "change_events", "amendments",
                                 "commands", "move_names",   "numbers"};
  for (const std::string_view name : derived_tables()) owned.emplace_back(name);
  EXPECT_THAT(scratch.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"),
              ::testing::UnorderedElementsAreArray(owned));
}

TEST_P(Model, DerivedDataMayBeStaleCorruptOrMissing) {
  run_steps(80);
  for_derived_tables("CREATE TABLE old_@ AS SELECT * FROM @;");
  for (const auto* harm :
       {"DELETE FROM @; INSERT INTO @ SELECT * FROM old_@;",
        "UPDATE @ SET data = zeroblob(length(data));", "DELETE FROM @;", "DROP TABLE @;"}) {
    run_steps(60);
    for_derived_tables(harm);
    expect_agreement();
    run_steps(20);
    expect_agreement();
    EXPECT_THAT(check(store).damage, IsEmpty()) << harm;
    rebuild(store);
    EXPECT_TRUE(check(store).is_sound()) << harm;
  }
}

}  // namespace
}  // namespace boardlog::testing
