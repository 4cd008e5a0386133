#include "storage/events/walk.hpp"

#include <algorithm>

#include "storage/pipeline.hpp"

namespace boardlog {

IdRuns::IdRuns(std::span<const GameId> ascending) {
  for (const GameId id : ascending) add(id, id);
}

void IdRuns::add(GameId first, GameId last) {
  if (first > last) return;
  if (!runs_.empty() && first - 1 <= runs_.back().last) {
    runs_.back().last = std::max(runs_.back().last, last);
  } else {
    runs_.push_back({first, last});
  }
}

IdRuns IdRuns::within(const IdRuns& other) const {
  IdRuns both;
  auto mine = runs_.begin();
  auto theirs = other.runs_.begin();
  while (mine != runs_.end() && theirs != other.runs_.end()) {
    both.add(std::max(mine->first, theirs->first), std::min(mine->last, theirs->last));
    ++(mine->last < theirs->last ? mine : theirs);
  }
  return both;
}

IdRuns IdRuns::with(const IdRuns& other) const {
  std::vector<Run> merged;
  std::ranges::merge(runs_, other.runs_, std::back_inserter(merged));
  IdRuns either;
  for (const Run run : merged) either.add(run.first, run.last);
  return either;
}

std::vector<GameId> IdRuns::from(GameId first, std::size_t most) const {
  std::vector<GameId> ids;
  for (auto run = std::ranges::lower_bound(runs_, first, {}, &Run::last);
       run != runs_.end() && ids.size() < most; ++run) {
    for (GameId id = std::max(first, run->first); id <= run->last && ids.size() < most; id = id + 1)
      ids.push_back(id);
  }
  return ids;
}

namespace {

struct WalkBatch {
  struct Wanted {
    const StoredGame* game;
    std::size_t output_end;
  };
  GameBatch read;
  std::vector<Wanted> wanted;
  std::string output;
};

}  // namespace

void Walk::run(History& history, unsigned threads) const {
  constexpr std::size_t batch_games = 256;
  // Output can be many times the size of a game, and is held until its turn comes.
  constexpr std::size_t output_allowance = 8;
  std::vector<WalkBatch> batches(pipeline_slots);
  std::vector<GameId> ahead = ids.from(GameId{1}, batch_games);

  const auto read = [&](std::size_t slot) {
    GameBatch& batch = batches[slot].read;
    const std::size_t count = history.read_batch(ahead, depth, batch);
    if (count > 0) ahead = ids.from(ahead[count - 1] + 1, batch_games);
    return Pipeline::Produced{output_allowance * (batch.bytes + batch.count * sizeof(StoredGame)),
                              ahead.empty()};
  };
  const auto prepare_all = [&](std::size_t slot) {
    WalkBatch& batch = batches[slot];
    batch.wanted.clear();
    batch.output.clear();
    for (const StoredGame& game : batch.read.used()) {
      if ((includes_removed || !game.removed) && prepare(game, batch.output)) {
        batch.wanted.push_back({&game, batch.output.size()});
      }
    }
  };
  const auto deliver_all = [&](std::size_t slot) {
    WalkBatch& batch = batches[slot];
    for (const auto& damaged : batch.read.damaged) on_damage(damaged);
    std::size_t start = 0;
    for (const auto [game, end] : batch.wanted) {
      if (!deliver(*game, std::string_view(batch.output).substr(start, end - start))) return false;
      start = end;
    }
    constexpr std::size_t unusual_size = std::size_t{4} << 20U;
    if (batch.output.capacity() > unusual_size) std::string().swap(batch.output);
    return true;
  };
  Pipeline{read, prepare_all, deliver_all}.run(threads);
}

}  // namespace boardlog
