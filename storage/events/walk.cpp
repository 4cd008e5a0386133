#include "storage/events/walk.hpp"

#include "storage/parallel/pipeline.hpp"

namespace boardlog {
namespace {

struct WalkBatch {
  GameBatch read;
  std::vector<std::any> results;  ///< For each game; empty if it is not wanted.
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
    return Pipeline::Produced{result_allowance * (batch.bytes + batch.count * sizeof(StoredGame)),
                              ahead.empty()};
  };
  const auto prepare_all = [&](std::size_t slot) {
    for (const StoredGame& game : batches[slot].read.used()) {
      batches[slot].results.push_back(includes_removed || !game.removed ? visitor.prepare(game)
                                                                        : std::any());
    }
  };
  const auto deliver_all = [&](std::size_t slot) {
    auto& [batch, results] = batches[slot];
    for (const Refusal& damage : batch.damaged) omissions.add(damage);
    for (std::size_t n = 0; n < batch.count; ++n) {
      if (results[n].has_value() && !visitor.deliver(batch.games[n], results[n])) return false;
    }
    results.clear();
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
