#include "storage/query/lookup.hpp"

#include "engine/model/arrivals.hpp"
#include "engine/query/every_line.hpp"
#include "storage/events/walk.hpp"

namespace boardlog {
namespace {

/// The segment's count, without the games that have changed since it was made.
std::optional<Tally> current_tally(Database& database, const Segment& segment,
                                   const Position& position, std::span<const GameId> changed) try {
  // Each changed game is read twice, so with many it is quicker to count afresh.
  auto tally = std::ssize(changed) < Segment::most_games / 8 ? segment.tally(database, position)
                                                             : std::nullopt;
  if (!tally) return std::nullopt;
  Edition then(database, {segment.last, segment.seq});
  for (const GameId id : changed) {
    const StoredGame game = then.load(id);
    const auto move = game.removed ? std::nullopt : first_arrival(game.record, position);
    if (move && *move < game.record.moves.size() &&
        !tally->take_out(game.record.moves[*move], Scorer().of(Header::of(game.record))))
      return std::nullopt;
  }
  return tally;
} catch (const Damage&) {
  return std::nullopt;
}

}  // namespace

Lookup look_up(Edition& edition, const Position& position, bool may_use_tallies) {
  Database& database = edition.database();
  const Transaction reading(database, Transaction::read);
  Lookup lookup{IdSet(edition.extent().last_game)};
  std::map<Seq, std::vector<GameId>> changed_after;
  GameId next{1};
  for (const Segment& segment : read_segments(database, edition.extent())) {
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
  lookup.to_replay.add(next, edition.extent().last_game);
  return lookup;
}

IdSet games_that_may_reach(Edition& edition, std::span<const Sought> positions) {
  IdSet games(edition.extent().last_game);
  for (const Sought& position : positions) {
    for (const Position& form : position.forms())
      games.add(look_up(edition, form, false).to_replay);
  }
  return games;
}

IdSet games_that_may_branch(Edition& edition) try {
  // So many at a time, that a writer never waits long.
  constexpr std::int64_t batch = 1 << 14;
  const GameId last = edition.extent().last_game;
  IdSet games(last);
  games.add(edition.changed_games());
  Query rows = edition.database().query(
      "SELECT game_id FROM start_events WHERE game_id BETWEEN ? AND ? AND "
      "CAST(notes AS TEXT) GLOB CAST(? AS TEXT)");
  // Packed notes have that line too, but without the number and the space before it.
  const std::string pattern = "*" + std::string(variation_mark.substr(1)) + "*";
  for (GameId first{1}; first <= last; first = first + batch) {
    for (bool found = rows.run(first, first + (batch - 1), pattern); found; found = rows.next())
      games.add(rows.number<GameId>(0));
  }
  return games;
} catch (const Damage&) {
  return all_games(edition);
}

}  // namespace boardlog
