#include <set>

#include "engine/query/pattern.hpp"
#include "engine/query/shape_search.hpp"
#include "engine/text/ascii.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

using Lettering = std::vector<std::string>;

/// Reads the board from the FEN, so that the reference shares no code with the search.
Lettering lettering_of(const Position& position) {
  const std::string fen = position.fen();
  Lettering board(1);
  for (std::string_view rest = fen; rest[0] != ' ';) {
    if (const auto gap = parse_number<unsigned>(take_while(rest, is_digit))) {
      board.back().append(*gap, '.');
    } else if (skip(rest, "/")) {
      board.emplace_back();
    } else {
      board.back() += rest[0];
      rest.remove_prefix(1);
    }
  }
  return board;
}

char letter_at(const Lettering& board, int x, int y) {
  const bool is_on = std::min(x, y) >= 0 && std::max(x, y) < std::ssize(board);
  return is_on ? board[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)] : '#';
}

/// Where a shape's top left cell lies, and which of eight ways its rows and columns run.
struct Laying {
  int x = 0;
  int y = 0;
  int way = 0;

  [[nodiscard]] std::pair<int, int> point_of(std::size_t row, std::size_t column) const {
    const int across = static_cast<int>(way < 4 ? column : row);
    const int down = static_cast<int>(way < 4 ? row : column);
    return {way % 2 == 0 ? x + across : x - across, way % 4 < 2 ? y + down : y - down};
  }
  [[nodiscard]] bool fits(const Lettering& shape, const Lettering& board) const {
    for (std::size_t row = 0; row < shape.size(); ++row) {
      for (std::size_t column = 0; column < shape[row].size(); ++column) {
        const auto [across, down] = point_of(row, column);
        if (shape[row][column] != '?' && shape[row][column] != letter_at(board, across, down))
          return false;
      }
    }
    return true;
  }
};

std::vector<Laying> all_layings(const Lettering& shape, const Lettering& board) {
  const int reach = static_cast<int>(std::max(shape.size(), shape[0].size())) - 1;
  std::vector<Laying> layings;
  for (int x = -reach; x < std::ssize(board) + reach; ++x) {
    for (int y = -reach; y < std::ssize(board) + reach; ++y) {
      for (int way = 0; way < 8; ++way) {
        if (Laying{x, y, way}.fits(shape, board)) layings.push_back({x, y, way});
      }
    }
  }
  return layings;
}

std::optional<ShapeMove> plain_next_move(const Record& game, std::size_t from,
                                         const Lettering& shape) {
  const std::vector<Laying> layings = all_layings(shape, lettering_of(game.position_at(from)));
  const Picture picture = game.start.draw();
  for (std::size_t index = from; index < game.moves.size(); ++index) {
    const Position position = game.position_at(index);
    std::set<ShapeMove> moves;
    for (const std::size_t cell : position.touches(game.moves[index])) {
      for (std::size_t place = 0; place < shape.size() * shape[0].size(); ++place) {
        const ShapeMove move{static_cast<unsigned>(place / shape[0].size()),
                             static_cast<unsigned>(place % shape[0].size()), position.turn()->side};
        const auto is_there = [&](const Laying& laying) {
          return laying.point_of(move.row, move.column) ==
                 std::pair(picture.cells[cell].x, picture.cells[cell].y);
        };
        if (std::ranges::any_of(layings, is_there)) moves.insert(move);
      }
    }
    if (!moves.empty()) return *moves.begin();
  }
  return std::nullopt;
}

/// Part of a board that may reach past its edges, with some cells left open and now and then one
/// changed.
std::string shape_cut_from(const Lettering& board, Random& random) {
  const std::size_t largest = random.below(5) == 0 ? 8 : 4;
  const int width = 1 + static_cast<int>(random.below(largest));
  const int height = 1 + static_cast<int>(random.below(largest));
  const int left = static_cast<int>(random.below(board.size() + 1)) - 2;
  const int top = static_cast<int>(random.below(board.size() + 1)) - 2;
  const std::size_t openness = random.below(3);
  std::string rows;
  for (int y = top; y < top + height; ++y) {
    if (y > top) rows += '/';
    for (int x = left; x < left + width; ++x) {
      const char letter = random.below(40) == 0 ? "bw.#"[random.below(4)] : letter_at(board, x, y);
      rows += random.below(3) < openness ? '?' : letter;
    }
  }
  return rows;
}

std::optional<std::size_t> where_is(std::string_view pattern, const Record& game,
                                    bool either_side = false) {
  return Pattern::read(game.kind(), pattern, either_side).value().find_in(game);
}

std::optional<std::size_t> first_run(const std::string& stands, std::string_view run) {
  return contains(stands, run) ? std::optional(stands.find(run)) : std::nullopt;
}

/// Says whether the shape occurs.
bool expect_as_by_plain_search(const std::string& rows, const Record& game,
                               const std::vector<Lettering>& boards) {
  const auto shape = StoneShape::read(rows);
  if (!shape) return false;
  SCOPED_TRACE(rows + " in " + ::testing::PrintToString(game));
  const Lettering lettering(shape->rows().begin(), shape->rows().end());
  std::string stands;
  for (const Lettering& board : boards) stands += all_layings(lettering, board).empty() ? '0' : '1';
  const auto first = first_run(stands, "1");
  EXPECT_EQ(where_is("shape:" + rows, game), first);
  EXPECT_EQ(where_is("shape:" + rows + " for 3", game), first_run(stands, "111"));
  std::string followed;
  ShapeTimes times(game);
  for (const Move& move : game.moves) followed += times.stands_before(&move, *shape) ? '1' : '0';
  EXPECT_EQ(followed + (times.stands_before(nullptr, *shape) ? '1' : '0'), stands);
  EXPECT_EQ(next_move_inside(*shape, game),
            first ? plain_next_move(game, *first, lettering) : std::nullopt);
  return first.has_value();
}

class ShapesOfStones : public ::testing::TestWithParam<std::pair<std::string, std::string>> {};

// Small boards have many captures and suicides.
INSTANTIATE_TEST_SUITE_P(Boards, ShapesOfStones,
                         ::testing::Values(std::pair("othello", "8/8/8/3wb3/3bw3/8/8/8 b"),
                                           std::pair("go", "3/3/3 b -"),
                                           std::pair("go", "6/1b4/6/4b1/6/6 w -")));

TEST_P(ShapesOfStones, AreFoundAsByAPlainSearchOfEveryPosition) {
  Random random(25);
  int found = 0;
  for (int n = 0; n < 12 && !HasFailure(); ++n) {
    const Record game = random_game(from_fen(GetParam().first, GetParam().second), 64, random);
    std::vector<Lettering> boards;
    for (std::size_t move = 0; move <= game.moves.size(); ++move)
      boards.push_back(lettering_of(game.position_at(move)));
    for (int tries = 0; tries < 8; ++tries)
      found += expect_as_by_plain_search(shape_cut_from(random.pick(boards), random), game, boards)
                   ? 1
                   : 0;
  }
  EXPECT_GT(found, 30);
}

Record go_game(std::string_view moves) {
  Record game{kind_named("go").start()};
  for (auto move = take_word(moves); !move.empty(); move = take_word(moves))
    game.moves.push_back(game.final_position().decide(move).value());
  return game;
}

TEST(Shapes, APonnukiAppearsWhenItsMiddleIsCaptured) {
  const Record game = go_game("K11 K10 J10 A1 L10 A2 K9 A3");
  EXPECT_EQ(where_is("shape:.b./b.b/.b.", game), 7);
  EXPECT_EQ(where_is("shape:.w./w.w/.w.", game), std::nullopt);
  EXPECT_EQ(where_is("shape:.w./w.w/.w.", game, true), 7);
}

TEST(Shapes, AHashIsOffTheBoardAndAQuestionMarkMayBe) {
  const Record game = go_game("K10 K1 T19");
  EXPECT_EQ(where_is("shape:###/#b./#..", game), 3);
  EXPECT_EQ(where_is("shape:###/#w./#..", game), std::nullopt);
  EXPECT_EQ(where_is("shape:#w", game), 2);
  EXPECT_EQ(where_is("shape:?/w/?", game), 2);
}

TEST(Shapes, GoWithTheOtherTerms) {
  const Record game = go_game("K10 K11 L10 L11 M10");
  EXPECT_EQ(where_is("shape:bw turn:white", game), 3);
  EXPECT_EQ(where_is("shape:bb/ww next:M10", game), 4);
  EXPECT_EQ(where_is("shape:ww then shape:bb", game), 5);
  EXPECT_EQ(where_is("shape:bbb or shape:ww", game), 4);
}

TEST(Shapes, TheWholeOfTheLargestBoardIsOne) {
  std::string rows(27, '#');
  for (int y = 0; y < 25; ++y) rows += (y == 3 ? "/#b" : "/#.") + std::string(24, '.') + '#';
  Record game{from_fen("go", repeated("25/", 24) + "25 b -")};
  game.moves.push_back(game.start.decide("Z4").value());
  EXPECT_EQ(where_is("shape:" + rows + '/' + std::string(27, '#'), game), 1);
}

TEST(Shapes, ABadOneIsRefusedAtItsColumn) {
  const auto column_of = [](std::string_view game, const std::string& pattern) {
    return Pattern::read(kind_named(game), pattern).error().facts.column;
  };
  EXPECT_EQ(column_of("go", "shape:bX"), 8);
  EXPECT_EQ(column_of("go", "shape:bb/b"), 10);
  EXPECT_EQ(column_of("go", "shape:bb/"), 10);
  EXPECT_EQ(column_of("go", "shape:"), 7);
  EXPECT_EQ(column_of("go", "b shape:?#"), 9);
  EXPECT_EQ(column_of("go", "shape:b#b"), 8);
  EXPECT_EQ(column_of("go", "shape:" + std::string(28, 'b')), 7);
  EXPECT_THAT(Pattern::read(kind_named("chess"), "shape:b").error().message,
              HasSubstr("chess has no shapes"));
}

}  // namespace
}  // namespace boardlog::testing
