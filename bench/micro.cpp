// Each game's reducer and each reader, on seeded random games. Rates are in moves a second.

#include <benchmark/benchmark.h>

#include "engine/logs/archive_writer.hpp"
#include "engine/logs/contest_writer.hpp"
#include "engine/logs/json_lines.hpp"
#include "engine/logs/log_reader.hpp"
#include "engine/logs/validate.hpp"
#include "tests/support/random_games.hpp"

namespace boardlog::bench {
namespace {

using Writer = void (*)(const Record&, std::string&);

std::vector<Record> some_games(GameKind kind) {
  constexpr std::size_t count = 500;
  testing::Random random(1);
  std::vector<Record> games(count);
  for (Record& game : games) game = testing::random_game(kind, 100, random);
  return games;
}

void time_reducer(benchmark::State& state, GameKind kind) {
  const std::vector<Record> games = some_games(kind);
  std::int64_t moves = 0;
  while (state.KeepRunning()) {
    for (const Record& game : games) {
      Position position = game.final_position();
      benchmark::DoNotOptimize(position);
      moves += std::ssize(game.moves);
    }
  }
  state.SetItemsProcessed(moves);
}

void time_reader(benchmark::State& state, GameKind kind, Writer write) {
  std::string text;
  for (const Record& game : some_games(kind)) write(game, text);
  std::int64_t moves = 0;
  Record record;
  while (state.KeepRunning()) {
    LogReader reader(source_of(text));
    for (WrittenGame game; reader.next(game); moves += std::ssize(record.moves)) {
      if (validate(game, record).fault) return state.SkipWithError("a game was refused");
    }
  }
  state.SetItemsProcessed(moves);
}

void register_all() {
  for (const GameKind kind : GameKind::all()) {
    const auto add_reader = [&](std::string_view format, Writer write) {
      benchmark::RegisterBenchmark(
          ("read/" + std::string(kind.name()) + "/" + std::string(format)).c_str(), time_reader,
          kind, write);
    };
    benchmark::RegisterBenchmark(("reduce/" + std::string(kind.name())).c_str(), time_reducer,
                                 kind);
    if (kind.info().has_contest_log) add_reader("log", write_contest_log);
    if (!kind.info().archive_format.empty())
      add_reader(kind.info().archive_format,
                 [](const Record& game, std::string& text) { write_archive_game(game, text); });
    add_reader("jsonl", write_json_game);
  }
}

}  // namespace
}  // namespace boardlog::bench

int main(int argc, char** argv) {
  boardlog::bench::register_all();
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
