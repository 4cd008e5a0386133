#include "storage/import/duplicates.hpp"

#include "engine/query/filter.hpp"
#include "storage/events/walk.hpp"
#include "storage/model/sameness.hpp"
#include "storage/projections/facts.hpp"

namespace boardlog {

void Duplicates::add(GameId id, std::uint32_t digest) { games_by_digest_.add(digest, id); }

void Duplicates::add_own(Extent extent, std::uint32_t digest) {
  add(extent.last_game, digest);
  known_ = extent;
}

void Duplicates::catch_up(Extent extent) {
  if (extent == known_) return;
  Edition edition(database_, extent);
  IdSet unknown = games_between(edition, known_.last_game + 1, extent.last_game);
  if (known_.last_game > GameId{}) unknown.add(games_changed_after(database_, known_.last_seq));
  const auto add_facts = [&](GameId id, FactBlock& block, std::size_t row) {
    add(id, block.digest(row));
    if (block.first_digest(row) != block.digest(row)) add(id, block.first_digest(row));
    return true;
  };
  Filter removed;
  removed.removed = true;
  if (extent.has_changes()) visit_facts(edition, unknown, removed, 1, add_facts);
  unknown = visit_facts(edition, unknown, {}, 1, add_facts);
  // A damaged game is a copy of nothing, so importing its file again restores it.
  Walk{.ids = std::move(unknown), .includes_removed = true}.run(
      edition, GameVisitor::of_each([&](const StoredGame& game) {
        add(game.id, digest_of(game.record));
        if (game.version > Version{1})
          add(game.id, digest_of(stored_.load(game.id, Edition::Depth::first_version).record));
      }));
  merged_away_.emplace(database_, extent);
  known_ = extent;
}

bool Duplicates::is_copy_of(GameId id, const Record& record) {
  try {
    if (!known_.has_changes())
      return are_duplicates(stored_.load(id, Edition::Depth::first_version).record, record);
    const StoredGame game = Edition(database_, known_).load(id);
    if (game.removed && !merged_away_.value().has(game)) return false;
    // A game that was changed after its import still keeps its file from adding it again.
    return are_duplicates(game.record, record) ||
           (!game.file.empty() &&
            are_duplicates(stored_.load(id, Edition::Depth::first_version).record, record));
  } catch (const Damage&) {
    return false;
  }
}

bool Duplicates::has(const NewGame& game) {
  return games_by_digest_.any_of(game.summary.digest, [&](GameId suspect) {
    game.row.to_record(game.kind, game.tag_keys, scratch_);
    return is_copy_of(suspect, scratch_);
  });
}

}  // namespace boardlog
