// Questions about trees, held against a plain model: a list of whole lines, with positions as FENs.

#include <map>
#include <set>

#include "engine/logs/json_lines.hpp"
#include "engine/text/ascii.hpp"
#include "storage/editing.hpp"
#include "storage/repertoire.hpp"
#include "storage/search.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

/// A random game, and each of its lines from the start. Few moves are chosen from, so that lines
/// and games often meet.
class GrownTree {
 public:
  GrownTree(GameKind kind, std::size_t length, std::size_t branching, Random& random)
      : record{.start = kind.start()}, branching_(branching), random_(random) {
    grow({}, length, 0);
  }

  /// The position before each move of a line, and after the last.
  [[nodiscard]] std::vector<std::string> fens(const Path& line) const {
    std::vector<std::string> all{searched_text(record.start)};
    for (Position position = record.start; const Move move : line)
      all.push_back(searched_text(position = position.after(move)));
    return all;
  }

  Record record;
  std::vector<Path> lines;  ///< The main line is the first.

 private:
  void grow(Path path, std::size_t length, std::size_t depth) {
    const std::size_t own = lines.size();
    lines.emplace_back();
    for (Position position = record.start.after(path); length > 0; --length) {
      const std::vector<Move> legal = position.legal_moves();
      if (legal.empty()) break;
      const Move move = legal[random_.below(3) * (legal.size() - 1) / 2];
      depth == 0 ? record.moves.push_back(move) : note(Note::Kind::move, position.notate(move));
      while (depth < 3 && random_.below(100) < branching_) {
        note(Note::Kind::open, "");
        grow(path, 1 + random_.below(4), depth + 1);
        note(Note::Kind::close, "");
      }
      path.push_back(move);
      position = position.after(move);
    }
    lines[own] = path;
  }
  void note(Note::Kind kind, std::string_view text) {
    record.notes.add({record.moves.size(), kind, text});
  }

  std::size_t branching_;
  Random& random_;
};

class TreeQuestions : public ForEachGame {
 protected:
  void add_games(std::size_t count, std::size_t branching, std::size_t least_length = 1) {
    std::string text;
    for (std::size_t n = 0; n < count; ++n) {
      GrownTree& tree =
          trees.emplace_back(kind(), least_length + random.below(7), branching, random);
      tree.record.tags = {{"Round", std::to_string(trees.size())}};
      write_json_game(tree.record, text);
    }
    ASSERT_EQ(scratch.import(store, text).imported, count);
  }

  void expect_as_in_the_model(const Position& aim) {
    std::map<GameId, std::size_t> arrivals;
    std::map<Move, std::int64_t> played;
    for (std::size_t n = 0; n < trees.size(); ++n) {
      std::set<Move> moves;
      std::vector<std::size_t> firsts;
      for (const Path& line : trees[n].lines) {
        const std::vector<std::string> fens = trees[n].fens(line);
        const auto first =
            static_cast<std::size_t>(std::ranges::find(fens, searched_text(aim)) - fens.begin());
        if (first < line.size())
          moves.insert(
              move_as_asked(aim, kind().start().after(std::span(line).first(first)), line[first]));
        firsts.push_back(first < fens.size() ? first : SIZE_MAX);
      }
      const std::size_t best = firsts[0] != SIZE_MAX ? firsts[0] : std::ranges::min(firsts);
      if (best != SIZE_MAX) arrivals[static_cast<GameId>(n + 1)] = best;
      for (const Move move : moves) ++played[move];
    }
    const Selection all{.filter = {.variations = true}};
    std::map<GameId, std::size_t> found;
    search(store, aim, all, [&](const StoredGame& game, std::size_t move) {
      found[game.id] = move;
      EXPECT_EQ(
          searched_text(game.record.start.after(find_path(game.record, aim, Lines::all).value())),
          searched_text(aim));
    });
    EXPECT_EQ(found, arrivals) << aim.fen();
    for (const auto& aims : {std::vector<Sought>{aim}, std::vector<Sought>{aim, kind().start()}}) {
      std::map<Move, std::int64_t> explored;
      const std::vector<Exploration> explorations = explore_each(store, aims, all);
      for (const auto& [move, figures] : explorations[0].moves) explored[move] = figures.games();
      EXPECT_EQ(explored, played) << aim.fen();
    }
    if (has_images(kind())) return;
    const Filter pieces{.pattern = Pattern::of_pieces(aim), .variations = true};
    EXPECT_THAT(find_page(store, {.filter = pieces}).ids,
                ::testing::IsSupersetOf(keys_of(arrivals)));
  }

  static std::vector<GameId> keys_of(const std::map<GameId, std::size_t>& games) {
    std::vector<GameId> ids;
    ids.reserve(games.size());
    for (const auto& [id, move] : games) ids.push_back(id);
    return ids;
  }

  Position end_of_last_line(std::size_t game) {
    return kind().start().after(trees.at(game).lines.back());
  }

  Scratch scratch;
  Store store = Store::open_or_create(scratch.database());
  Random random{21};
  std::vector<GrownTree> trees;
};

TEST_P(TreeQuestions, SearchAndExploreSeeEveryLineWithOrWithoutTheIndex) {
  add_games(20, 25);
  add_games(10, 0);
  for (int round = 0; round < 2; ++round) {
    for (int n = 0; n < 8; ++n) {
      const Path& line = random.pick(random.pick(trees).lines);
      expect_as_in_the_model(
          kind().start().after(std::span(line).first(random.below(line.size() + 1))));
    }
    update_index(store);
  }
  trees.pop_back();
  trees.emplace_back(kind(), 8, 40, random);
  Cause cause{"edit"};
  ASSERT_TRUE(
      revise(store, cause, GameId{30}, {}, [&](const StoredGame&) { return trees.back().record; }));
  update_index(store);
  expect_as_in_the_model(end_of_last_line(29));
}

TEST_P(TreeQuestions, DeviationsAndGapsGoByPosition) {
  add_games(1, 45, 5);
  add_games(150, 0);
  // Under each position's text, the positions that its prepared moves lead to.
  std::map<std::string, std::set<std::string>> prepared;
  for (const Path& line : trees[0].lines) {
    const std::vector<std::string> fens = trees[0].fens(line);
    for (std::size_t n = 0; n < line.size(); ++n) prepared[fens[n]].insert(fens[n + 1]);
    prepared[fens.back()];
  }
  using Row = std::tuple<std::size_t, bool, std::set<std::string>>;
  std::map<GameId, Row> deviations;
  std::map<std::pair<std::string, std::string>, std::int64_t> gaps;
  for (std::size_t game = 1; game < trees.size(); ++game) {
    const Record& record = trees[game].record;
    const std::vector<std::string> fens = trees[game].fens(record.moves);
    const auto is_own = [&](std::size_t n) {
      const auto turn = record.position_at(n).turn();
      return turn ? turn->side == Side::second : is_lower(kind().spell(record.moves[n])[0]);
    };
    std::size_t last = 0;
    bool met_an_end = false;
    std::set<std::pair<std::string, std::string>> unanswered;
    for (std::size_t n = 0; n < fens.size(); ++n) {
      if (!prepared.contains(fens[n])) continue;
      last = n;
      const bool is_end = prepared[fens[n]].empty();
      met_an_end = met_an_end || is_end;
      if (!is_end && n + 1 < fens.size() && !prepared.contains(fens[n + 1]) && !is_own(n))
        unanswered.emplace(fens[n], fens[n + 1]);
    }
    for (const auto& gap : unanswered) ++gaps[gap];
    if (!met_an_end && last < record.moves.size())
      deviations[static_cast<GameId>(game + 1)] = {last + 1, is_own(last), prepared[fens[last]]};
  }
  ASSERT_THAT(deviations, Not(IsEmpty()));

  const Repertoire repertoire(store.load(GameId{1})->record, Side::second);
  decltype(deviations) found;
  find_deviations(store, repertoire, GameId{1}, {},
                  [&](const StoredGame& game, const Repertoire::Exit& exit) {
                    const Position left = game.record.position_at(exit.number - 1);
                    std::set<std::string> expected;
                    for (const Move move : repertoire.expected_at(exit))
                      expected.insert(searched_text(left.after(move)));
                    found[game.id] = {exit.number, exit.is_own, expected};
                  });
  EXPECT_EQ(found, deviations);
  decltype(gaps) found_gaps;
  const std::vector<Gap> listed = find_gaps(store, repertoire, GameId{1}, {}).gaps;
  for (const Gap& gap : listed) {
    const Position before = kind().start().after(repertoire.path(gap.place));
    found_gaps[{searched_text(before), searched_text(before.after(gap.move))}] += gap.games;
  }
  EXPECT_EQ(found_gaps, gaps);
  EXPECT_TRUE(std::ranges::is_sorted(listed, std::greater(), &Gap::games));
}

FOR_EACH_GAME(TreeQuestions);

TEST(TreeQuestionsWithFacts, ATraceDoesNotRuleOutAVariation) {
  Scratch scratch;
  Store store = Store::open_or_create(scratch.database());
  std::string text = "1. e4 d5 2. e5 (2. exd5 {Wins a pawn} Qxd5) *\n";
  for (int round = 2; round < 2100; ++round)
    text += "[Round \"" + std::to_string(round) + "\"] 1. e4 d5 " +
            (round == 9 ? "2. exd5 *\n" : "*\n");
  scratch.import(store, text);
  ASSERT_THAT(scratch.sql("SELECT 1 FROM facts"), Not(IsEmpty()));
  const auto ids = [&](const Filter& filter) { return find_page(store, {.filter = filter}).ids; };
  const Position taken = play(GameKind::usual().start(), {"e4", "d5", "exd5"});
  const Pattern seven = Pattern::read(GameKind::usual(), "p=7").value();
  EXPECT_THAT(ids({.reached = {taken}}), ElementsAre(GameId{9}));
  EXPECT_THAT(ids({.reached = {taken}, .variations = true}), ElementsAre(GameId{1}, GameId{9}));
  EXPECT_THAT(ids({.pattern = seven, .variations = true}), ElementsAre(GameId{1}, GameId{9}));
  EXPECT_THAT(ids({.text = "pawn"}), ElementsAre(GameId{1}));
}

}  // namespace
}  // namespace boardlog::testing
