#include "storage/events/walk.hpp"

#include "storage/parallel/pipeline.hpp"

namespace boardlog {
namespace {

bool holds_much_memory(const StoredGame& game) {
  constexpr std::size_t unusual_size = std::size_t{8} << 10U;
  const Record& record = game.record;
  return 2 * record.moves.capacity() + record.tags.value_lines().capacity() +
             record.notes.lines().capacity() + (record.flaw ? record.flaw->rest.size() : 0) >
         unusual_size;
}

struct WalkBatch {
  GameBatch read;
  /// Those that are wanted come first. Their memory is reused, and one serves all the others.
  std::vector<StoredGame> games;
  std::vector<std::any> results;  ///< For each that is wanted.

  StoredGame& spare_game() {
    if (games.size() == results.size()) games.emplace_back();
    return games[results.size()];
  }

  void forget_results() {
    results.clear();
    std::erase_if(games, holds_much_memory);
  }
};

}  // namespace

Omissions Walk::run(Edition& edition, const GameVisitor& visitor) const {
  constexpr std::size_t batch_games = 256;
  // A result can be many times the size of its game, and is held until its turn comes.
  constexpr std::size_t result_allowance = 8;
  Omissions omissions;
  std::vector<WalkBatch> batches(pipeline_slots);
  std::span<const GameId> unread = order;
  const auto next_after = [&](GameId last, std::size_t count) {
    if (order.empty()) return ids.after(last, batch_games);
    unread = unread.subspan(count);
    const auto next = unread.first(std::min(unread.size(), batch_games));
    return std::vector(next.begin(), next.end());
  };
  std::vector<GameId> ahead = next_after(GameId{}, 0);

  const auto read = [&](std::size_t slot) {
    GameBatch& batch = batches[slot].read;
    const std::size_t count = edition.read_batch(ahead, depth, batch);
    if (count > 0) ahead = next_after(ahead[count - 1], count);
    return Pipeline::Produced{
        result_allowance * (batch.bytes() + batch.count() * sizeof(StoredGame)), ahead.empty()};
  };
  const auto prepare_all = [&](std::size_t slot) {
    WalkBatch& batch = batches[slot];
    for (std::size_t place = 0; place < batch.read.count(); ++place) {
      StoredGame& game = batch.spare_game();
      if (!batch.read.take(place, game, needs_notes) || (game.removed && !includes_removed))
        continue;
      if (std::any result = visitor.prepare(game); result.has_value())
        batch.results.push_back(std::move(result));
    }
  };
  const auto deliver_all = [&](std::size_t slot) {
    WalkBatch& batch = batches[slot];
    for (const Refusal& damage : batch.read.damaged()) omissions.add(damage);
    for (std::size_t n = 0; n < batch.results.size(); ++n) {
      if (!visitor.deliver(batch.games[n], batch.results[n])) return false;
    }
    batch.forget_results();
    return true;
  };
  Pipeline{read, prepare_all, deliver_all}.run(threads);
  return omissions;
}

IdSet games_between(const Edition& edition, GameId first, GameId last) {
  return IdSet(edition.extent().last_game).add(first, last);
}

IdSet all_games(const Edition& edition) {
  return games_between(edition, GameId{1}, edition.extent().last_game);
}

}  // namespace boardlog
