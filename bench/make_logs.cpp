// Prints seeded random contest logs for the benchmark: COUNT logs of MOVES moves, the games in
// turn. A game that may lack its start is cut from the middle of a longer one. With "archive", the
// games are in PGN or PDN, from the normal start or the FEN, and may end sooner.
//
//   make_logs COUNT MOVES [GAME [archive [FEN]]]

#include <fmt/core.h>

#include "bench/sample.hpp"
#include "engine/logs/archive_writer.hpp"
#include "engine/logs/contest_writer.hpp"
#include "tests/support/random_games.hpp"

namespace boardlog::bench {
namespace {

/// Plays at random until a game lasts long enough.
Record lasting_game(GameKind kind, std::size_t moves, testing::Random& random) {
  constexpr int attempts = 1000;
  constexpr std::size_t lost_moves = 10;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const std::size_t lost = kind.is_fragmentary() ? lost_moves : 0;
    Record game = testing::random_game(kind, lost + moves, random);
    if (game.moves.size() < lost + moves) continue;
    game.start = game.position_at(lost);
    game.moves.erase(game.moves.begin(), game.moves.begin() + static_cast<std::ptrdiff_t>(lost));
    return game;
  }
  throw std::runtime_error(
      fmt::format("random games of {} do not last {} moves", kind.name(), moves));
}

void print_archive(const std::vector<std::string>& arguments) {
  const GameKind kind = GameKind::named(arguments[2]).value();
  const Position start = arguments.size() > 4 ? kind.from_fen(arguments[4]).value() : kind.start();
  testing::Random random(1);
  for (std::size_t n = 0; n < std::stoul(arguments[0]); ++n) {
    std::string text;
    write_archive_game(testing::random_game(start, std::stoul(arguments[1]), random), text);
    fmt::print("{}", text);
  }
}

void print_logs(const std::vector<std::string>& arguments) {
  if (arguments.size() > 3) return print_archive(arguments);
  std::vector<GameKind> kinds;
  for (const GameKind kind : GameKind::all()) {
    if (kind.info().has_contest_log && (arguments.size() < 3 || arguments[2] == kind.name()))
      kinds.push_back(kind);
  }
  testing::Random random(1);
  for (std::size_t n = 0; n < std::stoul(arguments.at(0)); ++n) {
    std::string text;
    write_contest_log(lasting_game(kinds.at(n % std::max<std::size_t>(kinds.size(), 1)),
                                   std::stoul(arguments.at(1)), random),
                      text);
    fmt::print("{}", text);
  }
}

}  // namespace
}  // namespace boardlog::bench

int main(int argc, char** argv) {
  return boardlog::bench::run_tool(argc, argv, "COUNT MOVES [GAME [archive [FEN]]]",
                                   boardlog::bench::print_logs);
}
