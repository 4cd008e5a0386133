#include <algorithm>

#include "storage/db/schema.hpp"
#include "storage/derived/catalog.hpp"
#include "storage/derived/checkpoints.hpp"
#include "storage/derived/derived_table.hpp"
#include "storage/derived/move_names.hpp"
#include "storage/derived/snapshots.hpp"
#include "storage/events/walk.hpp"
#include "storage/search.hpp"
#include "storage/upkeep.hpp"

namespace boardlog {
namespace {

void derive_from_starts(Store& store, History& history, std::span<const GameId> changed,
                        Omissions& omissions) {
  Database& database = store.database();
  CatalogWriter catalog(database);
  const Snapshots snapshots(database, store.options().snapshot_interval);
  std::optional<GameKind> last_kind;
  Walk walk{.ids = {GameId{1}, history.extent().last_game}, .depth = History::Depth::first_version};
  walk.prepare = [](const StoredGame&, std::string&) { return true; };
  walk.deliver = [&](const StoredGame& game, std::string_view) {
    const Record& record = game.record;
    if (std::exchange(last_kind, record.kind()) != record.kind())
      write_move_names(database, record.kind());
    catalog.add(game.id, CatalogEntry::of(record));
    const bool is_long = record.moves.size() >= store.options().snapshot_interval;
    if (is_long && !std::ranges::binary_search(changed, game.id))
      snapshots.update(game.id, record, 0);
    return true;
  };
  walk.on_damage = [&](const GameBatch::Damaged& game) {
    if (!std::ranges::binary_search(changed, game.id)) omissions.damaged.push_back(game.message);
  };
  // On this thread alone, since reading and writing share the connection.
  walk.run(history, 1);
}

void derive_from_changes(Store& store, History& history, GameId id) {
  Database& database = store.database();
  const StoredGame game = history.load(id, History::Depth::every_event);
  write_head(database, id, game.version);
  Snapshots(database, store.options().snapshot_interval).update(id, game.record, 0);
  const Version saved =
      game.version - (number_of(game.version) % store.options().checkpoint_interval);
  if (saved <= Version{1}) return;
  history.replay(id, [&](const StoredGame& then, const ChangeRow& change) {
    if (then.version == saved) write_checkpoint(database, then, change.event.seq, change.checksum);
  });
}

}  // namespace

Omissions rebuild(Store& store) {
  Database& database = store.database();
  Omissions omissions;
  restore_schema(database);
  Transaction transaction(database, Transaction::write);
  History history(database);
  bool had_index = false;
  DerivedTable(database, "index_segments").for_each(0, DerivedTable::highest_key, [&](auto, auto) {
    had_index = true;
  });
  // A head that is ahead of the events is the only sign that some were lost, so heads carry over.
  const auto changed = changed_games(database, GameId{1}, history.extent().last_game);
  std::vector<std::optional<Version>> heads(changed.size());
  std::ranges::transform(changed, heads.begin(),
                         [&](GameId id) { return read_head(database, id); });

  for (const std::string_view name : DerivedTable::names)
    database.execute("DELETE FROM " + std::string(name));
  clear_move_names(database);
  if (history.extent() != Extent{}) write_extent(database, history.extent());
  derive_from_starts(store, history, changed, omissions);
  for (std::size_t n = 0; n < changed.size(); ++n) {
    try {
      if (const auto head = heads[n]) write_head(database, changed[n], *head);
      derive_from_changes(store, history, changed[n]);
    } catch (const Damage& damage) {
      omissions.damaged.emplace_back(damage.what());
    }
  }
  transaction.commit();
  if (had_index) update_index(store);
  return omissions;
}

}  // namespace boardlog
