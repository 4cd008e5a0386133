// Random questions, answered by the store and by plain reading of every game.

#include <fmt/core.h>

#include "engine/logs/json_lines.hpp"
#include "engine/text/ascii.hpp"
#include "storage/search.hpp"
#include "storage/statistics.hpp"
#include "storage/upkeep.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

constexpr std::array people{"Tal, Mihail",       "Mittal,A", "Kramnik,V",
                            "Kramnik, Vladimir", "Ørn, Åse", "?"};

int number_in(const Record& game, std::string_view key) {
  return parse_number<int>(game.tags[key].substr(0, 4)).value_or(0);
}

/// Counted on the picture, which shares no code with patterns.
std::ptrdiff_t pieces_in(const Position& position, std::string_view letters) {
  return std::ranges::count_if(position.draw().pieces,
                               [&](const auto& piece) { return contains(letters, piece.letter); });
}

class Questions : public ::testing::Test {
 protected:
  struct Condition {
    std::function<void(Filter&)> set;
    std::function<bool(const Record&)> holds;
  };

  Tags random_tags() {
    Tags tags;
    const auto maybe = [&](std::string_view key, const std::string& value) {
      if (random.below(8) > 0) tags.add(key, value);
    };
    maybe("White", random.pick(people));
    maybe(random.below(9) > 0 ? "Black" : "black", random.pick(people));
    maybe("WhiteElo", std::to_string(2000 + random.below(700)));
    maybe("BlackElo", std::to_string(2000 + random.below(700)));
    maybe("Date", fmt::format("{}.0{}.11", 1990 + random.below(20), 1 + random.below(9)));
    maybe("ECO", fmt::format("{}{:02}", "ABC"[random.below(3)], random.below(100)));
    maybe("Result", random.pick(std::array{"1-0", "0-2", "1-1", "*"}));
    maybe("Round", std::to_string(1 + random.below(12)));
    if (random.below(50) == 0) tags.add("Round", "99");
    return tags;
  }

  void import_games(std::size_t count) {
    const std::array starts{kind_named("chess").start(),
                            from_fen("chess", "3rk3/PP1n3p/8/8/8/8/pp1N3P/3RK3 w - -"),
                            kind_named("russian").start()};
    std::string text;
    for (std::size_t n = 0; n < count; ++n) {
      Record game = random_game(random.pick(starts), random.below(7), random);
      game.tags = random_tags();
      write_json_game(game, text);
    }
    last +=
        static_cast<std::int64_t>(scratch.import(store, text, {.keep_duplicates = true}).imported);
  }

  void edit_games(int count) {
    for (; count > 0; --count) {
      const auto id = static_cast<GameId>(1 + random.below(static_cast<std::size_t>(last)));
      const std::size_t choice = random.below(3);
      if (choice == 0) store.tag(id, {{"White", random.pick(people)}, {"WhiteElo", "2699"}});
      if (choice == 1) store.undo(id);
      if (choice == 2) store.remove({&id, 1});
    }
  }

  Condition random_condition() {
    const int elo = 2000 + static_cast<int>(random.below(500));
    const Record& some =
        std::next(games.begin(), static_cast<std::ptrdiff_t>(random.below(games.size())))->second;
    const Position position = some.position_at(random.below(some.moves.size() + 1));
    const auto in_some_position = [](const Record& game, auto test) {
      for (std::size_t n = 0; n <= game.moves.size(); ++n) {
        if (test(game.position_at(n))) return true;
      }
      return false;
    };
    const auto without_counters = [](const Position& any) {
      return any.fen().substr(0, any.fen().find_last_not_of("0123456789 ") + 1) +
             (any.fen()[1] == ':' ? any.fen() : "");
    };
    const std::vector<Condition> all{
        {[](Filter& f) { f.white = "tal"; },
         [](const Record& g) { return g.tags["White"] == people[0]; }},
        {[](Filter& f) { f.black = "Vladimir Kramnik"; },
         [](const Record& g) { return g.tags["Black"].starts_with("Kramnik"); }},
        {[](Filter& f) {
           f.names = {"orn", "mittal"};
         },
         [](const Record& g) {
           return std::set{g.tags["White"], g.tags["Black"]} ==
                  std::set<std::string_view>{people[1], people[4]};
         }},
        {[=](Filter& f) {
           f.elo = {elo, elo + 300};
         },
         [=](const Record& g) {
           return std::min(number_in(g, "WhiteElo"), number_in(g, "BlackElo")) >= elo &&
                  std::max(number_in(g, "WhiteElo"), number_in(g, "BlackElo")) <= elo + 300;
         }},
        {[](Filter& f) {
           f.eco = {"A5", "B"};
         },
         [](const Record& g) { return g.tags["ECO"] >= "A50" && g.tags["ECO"] <= "B99"; }},
        {[](Filter& f) { f.since = 20000101; },
         [](const Record& g) { return number_in(g, "Date") >= 2000; }},
        {[](Filter& f) { f.result = "0-1"; },
         [](const Record& g) { return outcome_of(g) == Outcome::nil_one; }},
        {[](Filter& f) {
           f.moves = {2, 4};
         },
         [](const Record& g) { return g.moves.size() >= 2 && g.moves.size() <= 4; }},
        {[](Filter& f) {
           f.tags = {{"round", "99"}};
         },
         [](const Record& g) { return contains(g.tags.value_lines(), "\n99\n"); }},
        {[=](Filter& f) { f.reached.emplace_back(position); },
         [=](const Record& g) {
           return in_some_position(g, [&](const Position& p) {
             return without_counters(p) == without_counters(position);
           });
         }},
        {[](Filter& f) { f.pattern = Pattern::read(GameKind::usual(), "Rr<=1 Qq=0").value(); },
         [=](const Record& g) {
           return g.kind().name() == "chess" && in_some_position(g, [](const Position& p) {
                    return pieces_in(p, "Rr") <= 1 && pieces_in(p, "Qq") == 0;
                  });
         }}};
    return all[next_condition++ % all.size()];
  }

  static std::optional<int> key_of(const Record& game, const std::string& key) {
    int number = static_cast<int>(game.moves.size()) + 1;
    if (key == "elo")
      number = number_in(game, "WhiteElo") * number_in(game, "BlackElo") == 0
                   ? 0
                   : number_in(game, "WhiteElo") + number_in(game, "BlackElo");
    if (key == "date")
      number = game.tags["Date"].empty() ? 0 : number_in(game, "Date") * 100 + game.tags["Date"][6];
    if (key == "Round") number = number_in(game, "Round");
    return number == 0 ? std::nullopt : std::optional(number);
  }

  void expect_exact_answer() {
    Selection selection{
        .order = {random.pick(std::array{"moves", "elo", "date", "Round"}), random.below(2) == 0}};
    std::vector<Condition> conditions{random_condition()};
    if (random.below(2) == 0) conditions.push_back(random_condition());
    for (const Condition& condition : conditions) condition.set(selection.filter);
    std::vector<std::tuple<bool, int, GameId>> expected;
    std::map<std::string, std::int64_t> by_eco;
    for (const auto& [id, game] : games) {
      if (!std::ranges::all_of(conditions, [&, &game = game](const Condition& condition) {
            return condition.holds(game);
          }))
        continue;
      const auto key = key_of(game, selection.order.key);
      expected.emplace_back(!key, key.value_or(0) * (selection.order.reverse ? -1 : 1), id);
      ++by_eco[std::string(game.tags.find("ECO").value_or("?"))];
    }
    std::ranges::sort(expected);
    std::map<std::string, std::int64_t> counted;
    const Statistics found_by_eco = statistics(store, selection, "eco").value();
    for (const Group& group : found_by_eco.groups) counted[group.key] = group.figures.games();
    EXPECT_EQ(counted, by_eco) << next_condition;

    selection.offset = random.below(5);
    selection.limit = 1 + random.below(60);
    std::vector<GameId> page;
    for (std::size_t n = selection.offset;
         n < std::min(expected.size(), selection.offset + *selection.limit); ++n)
      page.push_back(std::get<GameId>(expected[n]));
    std::vector<GameId> found;
    visit_games(store, selection,
                GameVisitor::of_each([&](const StoredGame& game) { found.push_back(game.id); }));
    EXPECT_EQ(found, page) << next_condition;
    EXPECT_EQ(find_page(store, selection).total, expected.size());
  }

  void expect_exact_answers() {
    games.clear();
    for (GameId id{1}; id <= GameId{last}; id = id + 1) {
      if (auto game = store.load(id)) games[id] = std::move(game->record);
    }
    for (int n = 0; n < 8; ++n) expect_exact_answer();
  }

  Scratch scratch;
  Store store = Store::open_or_create(scratch.database(), {.threads = 2});
  Random random{13};
  std::int64_t last = 0;
  std::size_t next_condition = 0;
  std::map<GameId, Record> games;
};

TEST_F(Questions, AnswersAreThoseOfPlainReplayWhateverTheStateOfTheFacts) {
  import_games(4300);
  ASSERT_THAT(scratch.sql("SELECT key FROM facts"), ElementsAre("0", "1", "2049"));
  expect_exact_answers();
  scratch.sql("CREATE TABLE old AS SELECT * FROM facts");
  update_index(store);
  for (const int edits : {20, 100}) {
    edit_games(edits);
    expect_exact_answers();
    EXPECT_THAT(check(store).wrong_derived, IsEmpty());
  }
  scratch.sql("CREATE TABLE new AS SELECT * FROM facts");
  for (const auto* harm : {"REPLACE INTO facts SELECT * FROM old WHERE key > 0",
                           "REPLACE INTO facts SELECT * FROM old", "DROP TABLE facts"}) {
    scratch.sql(harm);
    expect_exact_answers();
  }
  rebuild(store);
  expect_exact_answers();
  EXPECT_TRUE(check(store).is_sound());
}

TEST_F(Questions, TheIndexGivesTheSameFiguresAsReplayAfterEdits) {
  import_games(900);
  update_index(store);
  edit_games(40);
  const Position start = kind_named("russian").start();
  const std::vector<Continuation> from_index = explore(store, start).moves;
  ASSERT_THAT(from_index, SizeIs(7));
  EXPECT_TRUE(from_index == explore(store, start, {.moves = {0, 99}}).moves);
}

}  // namespace
}  // namespace boardlog::testing
