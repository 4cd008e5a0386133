#include "storage/stream.hpp"

#include <thread>

#include "storage/import/passage.hpp"

namespace boardlog {
namespace {

bool is_unusually_large(const StoredGame& game) {
  const Record& record = game.record;
  return record.flaw || record.moves.capacity() + record.notes.lines().capacity() +
                                record.tags.key_lines().capacity() +
                                record.tags.value_lines().capacity() >
                            (std::size_t{4} << 10U);
}

}  // namespace

ImportReport stream_games(std::span<const std::string> paths, const ImportOptions& options,
                          const GameVisitor& visitor, unsigned threads) {
  struct Prepared {
    std::vector<StoredGame> games;  ///< Their memory is reused.
    std::vector<std::any> results;
  };
  std::vector<Prepared> lists(pipeline_slots);
  ImportReport report;
  const auto keep = [&](std::size_t slot, StoredGame& game, const std::optional<Position>&) {
    auto& [games, results] = lists[slot];
    if (games.size() == results.size()) games.emplace_back();
    games[results.size()] = game;
    results.push_back(visitor.prepare(game));
  };
  const auto take = [&](std::size_t slot, std::size_t first, std::size_t end) {
    auto& [games, results] = lists[slot];
    for (std::size_t n = first; n < end; ++n) {
      if (!results[n].has_value()) continue;
      ++report.imported;
      if (!visitor.deliver(games[n], results[n])) return false;
    }
    if (std::ranges::any_of(games, is_unusually_large)) games.clear();
    results.clear();
    return true;
  };
  ImportReader reader(paths, "", options, InputFile::Testing::as_read);
  pass_games(reader, options, threads > 0 ? threads : std::thread::hardware_concurrency(),
             {keep, take, 2}, report);
  return report;
}

}  // namespace boardlog
