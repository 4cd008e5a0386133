#include "storage/import/merged_away.hpp"

#include <algorithm>

#include "storage/events/commands.hpp"
#include "storage/events/walk.hpp"

namespace boardlog {

MergedAway::Removal MergedAway::removal_of(const StoredGame& game) {
  Database& database = edition_.database();
  const auto seq_of = [&](Version version) {
    Query selector = change_selector(database);
    const auto row = selector.run(game.id, version) ? change_row_of(selector) : std::nullopt;
    return row ? row->event.seq : Seq{};
  };
  const auto cause_at = [&](Version version) {
    return cause_of(database, seq_of(version)).value_or(Cause{});
  };
  // To revert what had brought a game back leaves it removed for the earlier reason.
  Version version = game.version;
  Cause cause = cause_at(version);
  while (version > Version{3} && cause.command == "revert" &&
         reverted_by(cause) == cause_at(version - 1).change) {
    version = version - 2;
    cause = cause_at(version);
  }
  return {seq_of(version), cause.command == "duplicates"};
}

MergedAway::Lost MergedAway::find_lost() {
  Lost lost;
  IdSet changed(edition_.extent().last_game);
  changed.add(edition_.changed_games());
  Walk{.ids = std::move(changed), .includes_removed = true}.run(
      edition_, GameVisitor::of_each([&](const StoredGame& game) {
        if (!game.removed) return;
        if (const Removal removal = removal_of(game); !removal.is_by_merge)
          lost[game.record.moves] = std::max(lost[game.record.moves], removal.seq);
      }));
  return lost;
}

bool MergedAway::has(const StoredGame& game) {
  const Removal removal = removal_of(game);
  if (!removal.is_by_merge) return false;
  // No event names the game that took it in, but that game's moves begin with its own. If such a
  // one has been removed since, the copy may be all that is left.
  if (!lost_) lost_ = find_lost();
  const std::vector<Move>& moves = game.record.moves;
  for (auto other = lost_->lower_bound(moves);
       other != lost_->end() && std::ranges::mismatch(moves, other->first).in1 == moves.end();
       ++other) {
    if (other->second > removal.seq) return false;
  }
  return true;
}

}  // namespace boardlog
