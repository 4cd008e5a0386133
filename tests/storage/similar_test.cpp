// Similar positions, held against a plain search that compares pictures cell by cell.

#include "engine/logs/json_lines.hpp"
#include "engine/query/nearness.hpp"
#include "storage/search.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

std::vector<std::string> contents_of_cells(const Position& position) {
  const Picture picture = position.draw();
  std::vector<std::string> cells(picture.cells.size());
  for (const Picture::Piece& piece : picture.pieces) cells[piece.cell] += piece.letter;
  for (std::string& letters : cells) std::ranges::sort(letters);
  return cells;
}

/// The least distance, and the first move after which the game has it.
std::pair<unsigned, std::size_t> plain_approach(const Record& record, const Position& aim) {
  const std::vector<std::string> wanted = contents_of_cells(aim);
  const auto width = static_cast<std::size_t>(aim.draw().width);
  std::pair<unsigned, std::size_t> best{any_distance, 0};
  Position position = record.start;
  for (std::size_t move = 0;; position = position.after(record.moves[move++])) {
    const std::vector<std::string> cells = contents_of_cells(position);
    for (std::size_t way = 0; way < (has_images(aim.kind()) ? 8 : 1); ++way) {
      unsigned distance = 0;
      for (std::size_t cell = 0; cell < cells.size(); ++cell)
        distance +=
            cells[way == 0 ? cell : image_of_cell(cell, width, way)] == wanted[cell] ? 0U : 1U;
      best = std::min(best, {distance, move});
    }
    if (move == record.moves.size()) return best;
  }
}

class SimilarPositions : public ForEachGame {};

TEST_P(SimilarPositions, AreRankedAsByAPlainSearch) {
  Scratch scratch;
  Store store = Store::open_or_create(scratch.database());
  Random random(24);
  std::vector<Record> games;
  std::string text;
  for (std::size_t n = 0; n < 25; ++n) {
    games.push_back(random_game(kind(), 1 + random.below(120), random));
    games.back().tags = {{"Round", std::to_string(n)}};
    write_json_game(games.back(), text);
  }
  ASSERT_EQ(scratch.import(store, text).imported, games.size());

  for (const std::size_t length : {0U, 5U, 30U, 90U}) {
    const Position aim = random_game(kind(), length, random).final_position();
    std::vector<std::pair<unsigned, GameId>> ranking;
    for (const Record& game : games) {
      const auto [distance, move] = plain_approach(game, aim);
      ranking.emplace_back(distance, static_cast<GameId>(ranking.size() + 1));
      const Approach found = nearest_approach(game, aim, Lines::main).value();
      EXPECT_EQ(std::pair(found.distance, found.path.size()), std::pair(distance, move));
      EXPECT_EQ(least_distance(game, aim, Lines::main, distance + 1), distance);
      EXPECT_EQ(least_distance(game, aim, Lines::main, distance), std::nullopt);
    }
    std::ranges::sort(ranking);
    std::vector<GameId> ids;
    ids.reserve(ranking.size());
    for (const auto& [distance, id] : ranking) ids.push_back(id);
    EXPECT_EQ(find_similar(store, aim, {}).ids, ids) << aim.fen();
    const Page part = find_similar(store, aim, {.limit = 4, .offset = 2});
    EXPECT_EQ(part.ids, std::vector(ids.begin() + 2, ids.begin() + 6)) << aim.fen();
    EXPECT_EQ(part.total, games.size());
  }
}

FOR_EACH_GAME(SimilarPositions);

}  // namespace
}  // namespace boardlog::testing
