// The rows of statistics, and the filters that select them.

#include "engine/logs/json_lines.hpp"
#include "engine/query/opening_family.hpp"
#include "storage/statistics.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

Tags tags_to_group(Random& random) {
  constexpr std::array names{"Tal, Mihail", "Tal,M",      "TAL, MIHAIL", " Tal,M", "Adams,M",
                             "Adams, Mark", "Adams, Mia", "a|=b",        "?",      "dark_rook"};
  Tags tags;
  const auto maybe = [&](std::string_view key, const auto& values) {
    if (random.below(5) > 0) tags.add(key, random.pick(values));
  };
  for (const std::string colour : {"White", "Black"}) {
    maybe(colour, names);
    maybe(colour + "Elo", std::array{"1999", "2000", "2101", "?", "0"});
    if (random.below(90) == 0) tags.add(colour + "FideId", random.pick(std::array{"7", "8"}));
  }
  maybe("Date", std::array{"1990.??.??", "1990.03.??", "1990.03.07", "07/03/1991", "????.??.??"});
  maybe("Result", std::array{"1-0", "0-1", "1/2-1/2", "*", "0-0", "1/2-0", "+/-"});
  maybe("TimeControl", std::array{"60+0", "300+3", "-", "?", "40/7200:3600", "1/86400"});
  maybe("Opening", std::array{"Sicilian", "sicilian", "Sicilian Defense: Closed", "?", "(odd)"});
  maybe("Variation", std::array{"Najdorf", "?"});
  maybe("ECO", std::array{"B2", "B20", "b20", "?"});
  maybe("Site", std::array{"Riga", "Riga ", "", "a=b"});
  return tags;
}

TEST(Groups, EachRowsFilterSelectsJustTheGamesThatItCounts) {
  Scratch scratch;
  Store store = Store::open_or_create(scratch.database());
  Random random(22);
  std::string text;
  // Enough for a block of facts, and some games beyond it.
  for (int n = 0; n < 2100; ++n) {
    Record game = random_game(kind_named(n % 7 == 0 ? "checkers" : "chess"), 1, random);
    game.tags = tags_to_group(random);
    write_json_game(game, text);
  }
  scratch.import(store, text, {.keep_duplicates = true});
  const auto book = std::make_shared<OpeningBook>();
  ASSERT_TRUE(book->add("b", source_of("eco\tname\tpgn\nB00\tKing's pawn: plain\t1. e4\n")));

  for (const std::string key :
       {"opening", "family", "eco", "year", "month", "day", "elo", "opponent_elo", "player",
        "opponent", "colour", "speed", "time_control", "game", "Site"}) {
    Filter filter{.names = {random.pick(std::array{"tal", "adams", "=Tal,M|=dark_rook"})},
                  .book = book};
    if (key == "player") filter.names.clear();
    if (random.below(2) == 0) filter.groups = {{"year", "1990"}};
    const auto total_of = [&](const Filter& some) {
      return find_page(store, {.filter = some}).total;
    };
    const std::vector<Group> groups = statistics(store, {.filter = filter}, key).value().groups;
    EXPECT_GT(groups.size(), 1) << key;
    std::int64_t counted = 0;
    for (const Group& group : groups) {
      Filter row = filter;
      row.groups.emplace_back(key, group.value);
      EXPECT_EQ(total_of(row), group.figures.games()) << key << ' ' << group.key;
      counted += group.figures.games();
      if (key == "player") continue;
      Figures selected;
      const Statistics again = statistics(store, {.filter = row}, "game").value();
      for (const Group& part : again.groups) selected.add(part.figures);
      EXPECT_TRUE(selected == group.figures) << key << ' ' << group.key;
    }
    EXPECT_TRUE(key == "player" || std::cmp_equal(counted, total_of(filter))) << key;
  }
}

TEST(Groups, AFamilyHasOneNameInEveryBook) {
  for (const auto& [name, family] : {std::pair("Sicilian: Najdorf", "Sicilian Defence"),
                                     {"Sicilian Defense: Closed, Traditional", "Sicilian Defence"},
                                     {"Sicilian, Chekhover variation", "Sicilian Defence"},
                                     {"QGD semi-Slav: Meran", "Semi-Slav Defence"},
                                     {"Semi-Slav Defense", "Semi-Slav Defence"},
                                     {"Ruy Lopez (Spanish opening)", "Ruy Lopez"},
                                     {"Gruenfeld with e3 & Qb3", "Grünfeld Defence"},
                                     {"King's Indian Attack", "King's Indian Attack"},
                                     {"English Defense", "English Defence"},
                                     {"Old Fourteenth", "Old Fourteenth"}}) {
    EXPECT_EQ(family_of(name), family);
  }
}

TEST(Shortlist, CountsOnlyForTheSameQuestionAndTheSameGames) {
  Scratch scratch;
  Store store = Store::open_or_create(scratch.database());
  scratch.import(store, "[White \"Tal, M\"] 1. e4 *\n\n[White \"Keres, P\"] 1. d4 *\n");
  Selection selection{.filter = {.white = "tal"}};
  spellings_of_names(store, selection);
  ASSERT_NE(selection.shortlist, nullptr);
  EXPECT_THAT(find_page(store, selection).ids, ElementsAre(GameId{1}));

  Selection other = selection;
  other.filter.white = "keres";
  EXPECT_THAT(find_page(store, other).ids, ElementsAre(GameId{2}));
  scratch.import(store, "[White \"Tal, M\"] 1. c4 *\n");
  EXPECT_THAT(find_page(store, selection).ids, ElementsAre(GameId{1}, GameId{3}));
}

}  // namespace
}  // namespace boardlog::testing
