#include "storage/db/schema.hpp"
#include "storage/events/walk.hpp"
#include "storage/projections/projection.hpp"
#include "storage/recording/event_writer.hpp"
#include "storage/upkeep.hpp"

namespace boardlog {
namespace {

/// Witnesses are never lowered: one that is ahead of the events is the only sign of their loss.
Omissions renew_witnesses(Database& database) {
  Transaction transaction(database, Transaction::write);
  Edition edition(database);
  const std::vector<std::string> losses = witness_losses(database);
  forget_losses(database);
  if (edition.extent() != Extent{}) write_extent(database, edition.extent());
  const Walk walk{
      .ids = all_games(edition), .depth = Edition::Depth::every_event, .includes_removed = true};
  Omissions omissions = walk.run(edition, GameVisitor::of_each([&](const StoredGame& game) {
                                   if (game.version > Version{1})
                                     write_head(database, game.id, game.version);
                                 }));
  transaction.commit();
  for (const std::string& loss : losses)
    omissions.warnings.push_back({loss + "; compare with a backup if there is one"});
  return omissions;
}

}  // namespace

Omissions rebuild(Store& store) {
  Database& database = store.database_to_write();
  restore_schema(database);
  bring_up_to_date(store);
  Omissions omissions = renew_witnesses(database);
  for (const auto& projection : all_projections(database, store.options())) projection->rebuild();
  return omissions;
}

}  // namespace boardlog
