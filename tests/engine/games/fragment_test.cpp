#include <set>

#include "engine/logs/contest_writer.hpp"
#include "engine/recover.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

using checkers::Checkers;
using checkers::State;

constexpr std::string_view letters = ".bwBW";

/// False if a man would stand on its crowning row.
bool set_square(State& state, checkers::Square square, char letter) {
  for (checkers::Squares& pieces : state.pieces) pieces &= ~bit(square);
  state.kings &= ~bit(square);
  if (letter == '.') return true;
  const Side side = letter == 'b' || letter == 'B' ? checkers::black : checkers::white;
  state.put(square, side, letter == 'B' || letter == 'W');
  return has(state.kings, square) || !has(checkers::crowning_row(side), square);
}

/// Crowded boards with kings need far more blockers than games from the normal start do.
Position random_board(Random& random) {
  State state{.to_move = static_cast<Side>(random.below(2))};
  const std::size_t crowding = 1 + random.below(8);
  for (const checkers::Square square : checkers::all_squares) {
    if (random.below(10) < crowding && !set_square(state, square, letters[1 + random.below(4)]))
      state.kings |= bit(square);
  }
  return {Checkers{}, state};
}

std::string log_of(const Record& record) {
  std::string text;
  write_contest_log(record, text);
  return text;
}

void expect_solved(const Record& stretch) {
  const Record solved = read_one(log_of(stretch));
  ASSERT_EQ(solved.moves, stretch.moves) << log_of(stretch);
  ASSERT_TRUE(solved.start_is_inferred);
  Position position = from_fen("checkers", solved.start.fen());
  for (const Move move : solved.moves) {
    ASSERT_THAT(position.legal_moves(), ::testing::Contains(move)) << log_of(stretch);
    position = position.after(move);
  }
}

TEST(Fragment, AnyStretchOfALegalGameIsSolvedAndItsAnswerReplays) {
  Random random(5);
  for (int n = 0; n < 1500 && !HasFailure(); ++n) {
    const Record game =
        random_game(n % 3 == 0 ? kind_named("checkers").start() : random_board(random),
                    1 + random.below(120), random);
    const std::size_t lost = random.below(game.moves.size() + 1);
    const auto kept = std::span(game.moves).subspan(lost);
    expect_solved({.start = game.position_at(lost), .moves = {kept.begin(), kept.end()}});
  }
}

TEST(Fragment, OneThatFitsTheNormalStartGetsIt) {
  EXPECT_TRUE(read_one("B 3\n11-15\n22-18\n15x22\n").has_normal_start());
  EXPECT_FALSE(read_one("B 1\n14-18\n").has_normal_start());
}

TEST(Fragment, OneWithNoStartSaysFromWhichMoveOn) {
  EXPECT_THAT(read_all("B 4\n10-14\n22-17\n14-18\n17-13\nB 4\n9-14\n23-18\n4-8\n32-28\n").refusals,
              ElementsAre(HasSubstr("f:9: game 2, move 3 \"4-8\": no start position")));
  EXPECT_THAT(read_all("B 2\n10-14\n18-14\n").refusals,
              ElementsAre(HasSubstr("move 2 \"18-14\": no start position")));
}

TEST(Fragment, WithNoCountBlackMovesFirstUnlessOnlyWhiteCan) {
  EXPECT_EQ(read_one("22-18\n").start.turn()->side, checkers::black);
  Random random(9);
  int only_white = 0;
  for (int n = 0; n < 300; ++n) {
    const Record game = random_game(random_board(random), 12, random);
    const std::string log = log_of(game);
    if (game.moves.empty() || read_all("B" + log.substr(1)).refusals.empty()) continue;
    ++only_white;
    ASSERT_EQ(read_one(log.substr(log.find('\n'))).start.turn()->side, checkers::white) << log;
  }
  EXPECT_GT(only_white, 0);
}

/// A method that shares nothing with the solver: wander among the starts that the rules accept,
/// changing a few squares at a time, and note what each square has held.
std::vector<std::set<char>> contents_seen_by_wandering(const Record& game, Random& random) {
  std::vector<Checkers::Written> moves;
  moves.reserve(game.moves.size());
  for (const Move move : game.moves) moves.push_back(*Checkers::read(Checkers::spell(move)));
  const auto is_valid = [&](State state) {
    for (std::size_t n = 0; n < moves.size(); ++n) {
      if (Checkers::decide(state, moves[n]) != game.moves[n]) return false;
      state = Checkers::reduce(state, game.moves[n]);
    }
    return true;
  };
  std::vector<std::set<char>> seen(32);
  State start = game.start.state<Checkers>();
  for (int step = 0; step < 40'000; ++step) {
    State changed = start;
    bool is_possible = true;
    for (int n = 0; n < step % 4; ++n)
      is_possible = set_square(changed, random.pick(checkers::all_squares), random.pick(letters)) &&
                    is_possible;
    if (!is_possible || !is_valid(changed)) continue;
    start = changed;
    for (const checkers::Square square : checkers::all_squares)
      seen[index_of(square)].insert(start.setup().letter_on(index_of(square)));
  }
  return seen;
}

TEST(Recover, GivesExactlyTheContentsThatSomeStartHas) {
  Random random(2);
  for (int n = 0; n < 12; ++n) {
    const Record game = random_game(random_board(random), 1 + random.below(4), random);
    const auto recovery = recover(first_written(log_of(game)));
    ASSERT_TRUE(recovery);
    const auto seen = contents_seen_by_wandering(game, random);
    for (std::size_t square = 0; square < 32; ++square) {
      const std::string& contents = recovery->squares.at(square).contents;
      EXPECT_EQ(std::set(contents.begin(), contents.end()), seen[square])
          << "square " << square + 1 << " of " << log_of(game);
    }
  }
}

TEST(Recover, RefusesAGameWhoseStartIsKnown) {
  EXPECT_EQ(recover(first_written("1. 11-15 *")).error().cause, "no fragment");
}

}  // namespace
}  // namespace boardlog::testing
