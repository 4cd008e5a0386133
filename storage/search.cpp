#include "storage/search.hpp"

#include <algorithm>

#include "engine/arrivals.hpp"
#include "storage/events/walk.hpp"
#include "storage/index/segment.hpp"

namespace boardlog {
namespace {

/// What the index can say about a position.
struct Lookup {
  IdRuns to_replay;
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
      if (const StoredGame game = then.load(id); !game.removed)
        tally->add(game.record, position, -1);
    }
  } catch (const Damage&) {
    return std::nullopt;
  }
  return tally;
}

Lookup look_up(History& history, const Position& position, bool may_use_tallies) {
  Database& database = history.database();
  const Transaction reading(database, Transaction::read);
  Lookup lookup;
  IdRuns changed_since;
  std::map<Seq, std::vector<GameId>> changed_after;
  GameId next{1};
  for (const Segment& segment : read_segments(database, history.extent())) {
    if (!changed_after.contains(segment.seq))
      changed_after[segment.seq] = games_changed_after(database, segment.seq);
    std::vector<GameId> changed = changed_after[segment.seq];
    std::erase_if(changed, [&](GameId id) { return !segment.covers(id); });
    for (const GameId id : changed) changed_since.add(id, id);

    lookup.to_replay.add(next, segment.first - 1);
    next = segment.last + 1;
    if (const auto tally =
            may_use_tallies ? current_tally(database, segment, position, changed) : std::nullopt) {
      lookup.counted.add(*tally);
    } else if (const auto candidates = segment.candidates(database, hash_of(position))) {
      for (const GameId id : *candidates) lookup.to_replay.add(id, id);
    } else {
      next = segment.first;
    }
  }
  lookup.to_replay.add(next, history.extent().last_game);
  lookup.to_replay = lookup.to_replay.with(changed_since);
  return lookup;
}

Prepare reaches(const Position& position) {
  return [&](const StoredGame& game, std::string&) {
    return first_arrival(game.record, position).has_value();
  };
}

}  // namespace

Omissions search(Store& store, const Position& position, const Selection& selection,
                 const std::function<void(const StoredGame& game, std::size_t move)>& found) {
  History history(store.database());
  return scan_among(history, store.options().threads, look_up(history, position, false).to_replay,
                    selection, reaches(position), [&](const StoredGame& game, std::string_view) {
                      found(game, first_arrival(game.record, position).value_or(0));
                    });
}

Exploration explore(Store& store, const Position& position, const Filter& filter) {
  if (filter.game && *filter.game != position.kind()) return {};
  History history(store.database());
  Lookup lookup = look_up(history, position, !filter.looks_at_tags());
  Omissions omissions =
      scan_among(history, store.options().threads, lookup.to_replay, {.filter = filter},
                 reaches(position), [&](const StoredGame& game, std::string_view) {
                   lookup.counted.add(game.record, position, 1);
                 });
  return {lookup.counted.by_frequency(), std::move(omissions)};
}

}  // namespace boardlog
