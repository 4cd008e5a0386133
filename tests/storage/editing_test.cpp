#include "storage/editing.hpp"

#include <nlohmann/json.hpp>

#include "cli/views/event.hpp"
#include "engine/edits.hpp"
#include "engine/logs/json_lines.hpp"
#include "storage/upkeep.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

using nlohmann::ordered_json;

/// A reader of the feed that knows only what docs/editing.md says of it.
class FeedReader {
 public:
  void take(const ordered_json& event) {
    const std::string type = event["type"];
    ordered_json& game = games_[event["id"]];
    if (type == "started")
      game = {{"game", event["game"]},
              {"moves", ordered_json::array()},
              {"tags", ordered_json::object()},
              {"notes", ordered_json::array()}};
    game["id"] = type == "removed" ? ordered_json() : event["id"];
    for (const std::string key : event.value("unset", ordered_json::array()))
      game["tags"].erase(key);
    game["tags"].update(event.value("tags", ordered_json::object()));
    auto& moves = game["moves"].get_ref<ordered_json::array_t&>();
    auto& notes = game["notes"].get_ref<ordered_json::array_t&>();
    std::size_t place = event.value("kept", 0U);
    if (type == "played" || type == "taken_back") {
      moves.resize(place);
      std::erase_if(notes, [&](const ordered_json& note) { return note["after"] > place; });
    }
    for (const auto& move : event.value("moves", ordered_json::array()))
      game["moves"][place++] = move;
    moves.resize(event.value("length", moves.size()));
    const auto at = notes.begin() + event.value("notes_at", 0);
    const ordered_json added = event.value("notes", ordered_json::array());
    notes.insert(notes.erase(at, at + event.value("notes_dropped", 0)), added.begin(), added.end());
    if (type == "played" || type == "taken_back") game["partial"] = nullptr;
    for (const char* field : {"start", "inferred", "partial"}) {
      if (event.contains(field)) game[field] = event[field];
    }
  }

  [[nodiscard]] std::vector<Record> records() const {
    std::string text;
    for (const auto& [id, game] : games_) text += game["id"].is_null() ? "" : game.dump() + '\n';
    return read_all(text).games;
  }

 private:
  std::map<std::int64_t, ordered_json> games_;
};

class Editing : public ::testing::Test {
 protected:
  Editing() {
    scratch.import(store,
                   random_archive(6, 12) +
                       "\n[White \"w\"] 1. e4 {a} e5 (1... c5) 2. Ke3 *\n\nW 2\n21-17\n13x22\n",
                   {.partial = true});
  }

  /// Any record of the same kind, which shares more or less with this one.
  Record random_revision(Record game) {
    const std::size_t move = random.below(game.moves.size() + 1);
    const std::vector<Move> choices = game.position_at(move == 0 ? 0 : move - 1).legal_moves();
    const std::string other = choices.empty() ? "" : game.kind().spell(random.pick(choices));
    switch (random.below(5)) {
      case 0:
        return with_move_replaced(game, move, other).value_or(game);
      case 1:
        return annotated(game, {.move = move},
                         {"note " + other, "!", other, "", random.below(3) == 0})
            .value_or(game);
      case 2:
        return annotated(game, {.move = move}, {.clear = true}).value_or(game);
      case 3: {
        Record anew = random_game(game.position_at(move), random.below(9), random);
        anew.tags = {{"Black", "b"}, {"White", other}};
        return anew;
      }
      default:
        game.tags.erase(random.pick(std::array{"White", "Round"}));
        game.flaw = game.flaw ? std::nullopt : std::optional(Flaw{"why", "rest"});
        return game;
    }
  }

  void take_random_step() {
    const auto id = static_cast<GameId>(1 + random.below(8));
    const auto game = store.load(id);
    const std::size_t choice = random.below(12);
    Cause cause{"edit"};
    if (!game) {
      ASSERT_TRUE(restore(store, id));
    } else if (choice == 0) {
      ASSERT_TRUE(store.remove({&id, 1}));
    } else if (choice == 1) {
      restore(store, id,
              static_cast<Version>(1 + random.below(static_cast<std::size_t>(game->version))));
    } else if (choice == 2) {
      store.undo(id, 2);
    } else if (choice == 3) {
      const std::vector<Move> moves = game->record.final_position().legal_moves();
      if (!moves.empty()) append(store, id, {game->record.kind().spell(random.pick(moves)) + "!?"});
    } else if (choice == 4) {
      ASSERT_TRUE(retag(store, {.filter = {.moves = {0, 6}}},
                        {{"Site", std::to_string(random.below(3))}},
                        std::array{std::string("Round")}));
    } else {
      Record wanted = random_revision(game->record);
      ASSERT_TRUE(
          revise(store, cause, id, game->version, [&](const StoredGame&) { return wanted; }));
      ASSERT_EQ(store.load(id)->record, wanted);
    }
  }

  void expect_views_to_agree() {
    std::vector<std::string> games;
    std::vector<std::string> moves;
    std::multiset<std::string> tags;
    visit_games(store, {}, GameVisitor::of_each([&](const StoredGame& game) {
                  const Record& record = game.record;
                  const std::string id = std::to_string(number_of(game.id)) + '|';
                  games.push_back(id + std::to_string(record.moves.size()) + '|' +
                                  (record.has_normal_start() ? "" : record.start.fen()) + '|' +
                                  (record.start_is_inferred ? "1|" : "0|") +
                                  record.flaw.value_or(Flaw{}).reason);
                  for (const Move move : record.moves)
                    moves.push_back(id + record.kind().spell(move));
                  for (const Tag tag : record.tags)
                    tags.insert(id + std::string(tag.key) + '|' + std::string(tag.value));
                }));
    EXPECT_EQ(scratch.sql("SELECT id, moves, start, inferred, flaw FROM games"), games);
    EXPECT_EQ(scratch.sql("SELECT game_id, notation FROM moves ORDER BY game_id, number"), moves);
    EXPECT_THAT(scratch.sql("SELECT * FROM tags"), ::testing::UnorderedElementsAreArray(tags));
  }

  Scratch scratch;
  Store store =
      Store::open_or_create(scratch.database(), {.snapshot_interval = 4, .checkpoint_interval = 5});
  Random random{14};
};

TEST_F(Editing, TheViewsAndTheFeedAloneGiveEveryGame) {
  FeedReader reader;
  Seq seen{};
  for (int round = 0; round < 12 && !HasFailure(); ++round) {
    for (int step = 0; step < 20; ++step) take_random_step();
    for (const Event& event : store.events(seen)) {
      reader.take(ordered_json::parse(cli::Fields::json_of(event)));
      seen = event.seq;
    }
    EXPECT_EQ(reader.records(), all_records(store));
    expect_views_to_agree();
  }
  const CheckReport report = check(store);
  EXPECT_THAT(report.damage, IsEmpty());
  EXPECT_THAT(report.wrong_derived, IsEmpty());
}

TEST_F(Editing, RevertingEveryCommandInTurnRetracesEveryState) {
  std::map<std::int64_t, std::vector<Record>> states{{0, {}}};
  for (int step = 0; step < 80; ++step) {
    states[past_commands(store).back().cause.change] = all_records(store);
    take_random_step();
  }
  for (std::int64_t change = past_commands(store).back().cause.change; change > 0; --change) {
    const auto done = revert(store, change);
    ASSERT_TRUE(done) << done.error().message;
    ASSERT_EQ(all_records(store), states.at(change - 1)) << change;
  }
  ASSERT_TRUE(revert(store, past_commands(store).back().cause.change));
  EXPECT_EQ(all_records(store), states.at(1));
}

TEST_F(Editing, ARevertIsRefusedWholeWhileALaterChangeStands) {
  ASSERT_TRUE(store.tag(GameId{5}, {{"a", "b"}}));
  const std::vector<Record> before = all_records(store);
  EXPECT_THAT(revert(store, 1).error().message, HasSubstr("still stand: game 5;"));
  EXPECT_EQ(code_of(revert(store, 3)), "out_of_range");
  EXPECT_EQ(revert(store, 2, true).value().change, 0);
  EXPECT_EQ(all_records(store), before);
}

TEST_F(Editing, AnEventHoldsTheChangeAndNotTheGame) {
  scratch.import(store, repeated("Nf3 {out} Nf6 Ng1 Ng8 ", 500));
  Cause cause{"replace"};
  ASSERT_TRUE(revise(store, cause, GameId{9}, {}, [](const StoredGame& game) {
    return with_move_replaced(game.record, 1001, "Nh3").and_then([](Record other) {
      return annotated(std::move(other), {.move = 1001}, {"rim"});
    });
  }));
  EXPECT_THAT(
      scratch.sql("SELECT kept, length, notes FROM change_events JOIN amendments USING (seq)"),
      ElementsAre("1000|3|1001 c rim\n"));
}

TEST(FormatOne, IsReadUnchangedAndCanBeRevertedAfterItsMigration) {
  Scratch scratch;
  const std::string bytes = read_file(source_dir / "tests/fixtures/format-1.db");
  Store store = *Store::open(scratch.write("boardlog.db", bytes));
  const std::vector<Record> games = all_records(store);
  const std::vector<PastCommand> commands = past_commands(store);
  ASSERT_TRUE(std::ranges::all_of(commands, &PastCommand::is_inferred));
  ASSERT_TRUE(revert(store, std::ssize(commands), true));
  EXPECT_TRUE(read_file(scratch.database()) == bytes);

  ASSERT_EQ(revert(store, std::ssize(commands)).value().change, std::ssize(commands) + 1);
  EXPECT_NE(all_records(store), games);
  ASSERT_TRUE(revert(store, std::ssize(commands) + 1));
  EXPECT_EQ(all_records(store), games);
  EXPECT_TRUE(check(store).is_sound());
}

}  // namespace
}  // namespace boardlog::testing
