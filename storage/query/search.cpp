#include "storage/search.hpp"

#include <algorithm>

#include "engine/model/arrivals.hpp"
#include "storage/projections/index_segment.hpp"
#include "storage/projections/position_index.hpp"
#include "storage/query/select.hpp"
#include "storage/recording/event_writer.hpp"

namespace boardlog {
namespace {

/// What the index can say about a position.
struct Lookup {
  IdSet to_replay;
  Tally counted;  ///< Of the games that need no replay.
};

/// The segment's count, without the games that have changed since it was made.
std::optional<Tally> current_tally(Database& database, const Segment& segment,
                                   const Position& position, std::span<const GameId> changed) {
  auto tally = segment.tally(database, position);
  if (!tally) return std::nullopt;
  History then(database, {segment.last, segment.seq});
  try {
    for (const GameId id : changed) {
      const StoredGame game = then.load(id);
      if (const auto move = game.removed ? std::nullopt : first_arrival(game.record, position))
        tally->add(game.record, *move, -1);
    }
  } catch (const Damage&) {
    return std::nullopt;
  }
  return tally;
}

Lookup look_up(History& history, const Position& position, bool may_use_tallies) {
  Database& database = history.database();
  const Transaction reading(database, Transaction::read);
  Lookup lookup{IdSet(history.extent().last_game)};
  std::map<Seq, std::vector<GameId>> changed_after;
  GameId next{1};
  for (const Segment& segment : read_segments(database, history.extent())) {
    if (!changed_after.contains(segment.seq))
      changed_after[segment.seq] = games_changed_after(database, segment.seq);
    std::vector<GameId> changed = changed_after[segment.seq];
    std::erase_if(changed, [&](GameId id) { return !segment.covers(id); });
    lookup.to_replay.add(changed);

    lookup.to_replay.add(next, segment.first - 1);
    next = segment.last + 1;
    if (const auto tally =
            may_use_tallies ? current_tally(database, segment, position, changed) : std::nullopt) {
      lookup.counted.add(*tally);
    } else if (const auto candidates = segment.candidates(database, hash_of(position))) {
      lookup.to_replay.add(*candidates);
    } else {
      next = segment.first;
    }
  }
  lookup.to_replay.add(next, history.extent().last_game);
  return lookup;
}

Omissions visit_arrivals(History& history, unsigned threads, IdSet candidates,
                         const Position& position, const Selection& selection,
                         const std::function<void(const StoredGame&, std::size_t)>& found) {
  return visit_among(history, threads, std::move(candidates), selection,
                     {[&](const StoredGame& game) { return first_arrival(game.record, position); },
                      [&](const StoredGame& game, std::size_t move) {
                        found(game, move);
                        return true;
                      }});
}

}  // namespace

Omissions search(Store& store, const Position& position, const Selection& selection,
                 const std::function<void(const StoredGame& game, std::size_t move)>& found) {
  History history(store.database());
  return visit_arrivals(history, store.options().threads,
                        look_up(history, position, false).to_replay, position, selection, found);
}

Exploration explore(Store& store, const Position& position, const Filter& filter) {
  if (filter.game && *filter.game != position.kind()) return {};
  History history(store.database());
  Lookup lookup = look_up(history, position, !filter.looks_at_tags());
  Omissions omissions = visit_arrivals(
      history, store.options().threads, lookup.to_replay, position, {.filter = filter},
      [&](const StoredGame& game, std::size_t move) { lookup.counted.add(game.record, move, 1); });
  return {lookup.counted.by_frequency(), std::move(omissions)};
}

IndexReport update_index(Store& store) {
  bring_up_to_date(store);
  return PositionIndex(store.database(), store.options()).update();
}

}  // namespace boardlog
