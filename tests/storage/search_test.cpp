#include "storage/search.hpp"

#include <map>

#include "storage/upkeep.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

class Search : public ::testing::Test {
 protected:
  struct Arrival {
    GameId id;
    std::size_t move;
    std::optional<Move> next;
    Outcome outcome;
    Position position;
  };

  /// Plain replay of every game.
  void note_arrivals() {
    arrivals.clear();
    positions.clear();
    for (GameId id{1}; id <= GameId{last_id}; id = id + 1) {
      const auto game = store.load(id);
      for (std::size_t move = 0; game && move <= game->record.moves.size(); ++move) {
        const Record& record = game->record;
        auto& list = arrivals[searched_text(positions.emplace_back(record.position_at(move)))];
        if (!list.empty() && list.back().id == id) continue;
        list.push_back(
            {id, move,
             move < record.moves.size() ? std::optional(record.moves[move]) : std::nullopt,
             outcome_of(record.tags["Result"]), positions.back()});
      }
    }
  }

  void expect_exact(const Position& position) {
    std::vector<std::pair<GameId, std::size_t>> expected;
    std::map<Move, std::array<std::int64_t, outcome_count>> next;
    for (const Arrival& arrival : arrivals[searched_text(position)]) {
      expected.emplace_back(arrival.id, arrival.move);
      if (arrival.next)
        ++next[move_as_asked(position, arrival.position, *arrival.next)]
              [static_cast<std::size_t>(arrival.outcome)];
    }
    decltype(expected) found;
    search(store, position, {},
           [&](const StoredGame& game, std::size_t move) { found.emplace_back(game.id, move); });
    EXPECT_EQ(found, expected) << position.fen();
    const std::vector<Continuation> moves = explore(store, position).moves;
    EXPECT_TRUE(std::ranges::is_sorted(moves, std::greater(),
                                       [](const auto& one) { return one.figures.games(); }));
    decltype(next) explored;
    for (const Continuation& move : moves) explored[move.move] = move.figures.outcomes;
    EXPECT_EQ(explored, next) << position.fen();
  }

  void expect_exact_answers() {
    note_arrivals();
    for (const GameKind kind : GameKind::all()) expect_exact(kind.start());
    for (int n = 0; n < 25; ++n) expect_exact(random.pick(positions));
  }

  void import_more(std::size_t games) {
    last_id += static_cast<std::int64_t>(
        scratch.import(store, random_archive(games, 8, random.below(1'000'000))).imported);
  }

  void change_some_games() {
    for (GameId id{1}; id < GameId{60}; id = id + 3) {
      ASSERT_TRUE(store.undo(id, store.load(id)->record.moves.size()));
      const Position start = store.load(id)->record.start;
      append(store, id, {start.notate(random.pick(start.legal_moves()))});
      ASSERT_TRUE(store.tag(id + 1, {{"Result", "0-1"}}));
      ASSERT_TRUE(store.remove(std::vector{id + 2}));
    }
  }

  Scratch scratch;
  Store store = Store::open_or_create(scratch.database(), {.threads = 3});
  Random random{8};
  std::int64_t last_id = 0;
  std::vector<Position> positions;
  std::map<std::string, std::vector<Arrival>> arrivals;
};

TEST_F(Search, AnswersAreThoseOfPlainReplayWhateverTheStateOfTheIndex) {
  import_more(700);
  expect_exact_answers();
  EXPECT_EQ(update_index(store).games_read, 700);
  ASSERT_NE(scratch.sql("SELECT count(*) FROM index_tallies").at(0), "0");
  expect_exact_answers();
  EXPECT_EQ(update_index(store).games_read, 0);

  import_more(100);
  change_some_games();
  expect_exact_answers();
  EXPECT_TRUE(check(store).is_sound());
  scratch.sql("CREATE TABLE old AS SELECT * FROM index_buckets");
  update_index(store);
  expect_exact_answers();

  for (const auto* harm :
       {"REPLACE INTO index_buckets SELECT * FROM old; DELETE FROM index_tallies",
        "UPDATE index_buckets SET data = x'00' WHERE key % 2"}) {
    scratch.sql(harm);
    expect_exact_answers();
    EXPECT_EQ(update_index(store).games_read, 800);
  }
  EXPECT_TRUE(check(store).is_sound());
}

TEST_F(Search, AGameCountsOnceAtItsFirstArrivalByAnyMoveOrder) {
  scratch.import(store, "1. Nf3 Nf6 2. Ng1 Ng8 3. e4 e6 4. d4 *\n1. d4 e6 2. e4 d5 1-0");
  const Position start = kind_named("chess").start();
  std::vector<std::size_t> moves;
  search(store, play(start, {"e4", "e6", "d4"}), {},
         [&](const StoredGame&, std::size_t move) { moves.push_back(move); });
  EXPECT_THAT(moves, ElementsAre(7, 3));
  EXPECT_THAT(explore(store, start).moves, SizeIs(2));
  EXPECT_THAT(explore(store, start, {.result = "1-0"}).moves,
              ElementsAre(Continuation{*start.decide("d4"),
                                       {.outcomes = {1}, .points = 1000, .on_last = 1}}));
}

TEST_F(Search, AnIndexOfSeveralSegmentsCoversTheirSeam) {
  constexpr std::int64_t games = 66'000;
  scratch.import(store, repeated("1\nA BFBB\n1\nb FFBB\n", games / 2), {.keep_duplicates = true});
  update_index(store);
  EXPECT_THAT(scratch.sql("SELECT key FROM index_segments"), ElementsAre("1", "65537"));
  const Position start = kind_named("yut").start();
  std::int64_t found = 0;
  search(store, play(start, {"b FFBB"}), {},
         [&](const StoredGame& game, std::size_t) { found += 1 - number_of(game.id) % 2; });
  EXPECT_EQ(found, games / 2);
  EXPECT_EQ(explore(store, start).moves.at(1).figures.games(), games / 2);
}

}  // namespace
}  // namespace boardlog::testing
