#include "storage/recording/event_writer.hpp"

#include <ctime>

#include "storage/db/migrations.hpp"
#include "storage/events/commands.hpp"
#include "storage/projections/position_index.hpp"

namespace boardlog {

void EventWriter::begin() {
  transaction_.emplace(database_, Transaction::write);
  has_migrated_ = migrate(database_);
  extent_ = extent_at_begin_ = read_extent(database_);
  if (extent_ != Extent{}) note_if_ledger_is_lost(database_);
}

void EventWriter::commit() {
  if (extent_ != extent_at_begin_) {
    insert_command(database_, cause_, extent_at_begin_.last_seq + 1, extent_.last_seq);
    write_extent(database_, extent_);
  }
  for (const auto& projection : projections_) projection->finish(extent_);
  // An index of an earlier format cannot be read, and no later write would make it again.
  if (has_migrated_) PositionIndex(database_, options_).rebuild();
  if (transaction_) transaction_->commit();
  transaction_.reset();
}

std::int64_t EventWriter::origin_for(GameKind kind, std::string_view file,
                                     std::string_view tag_keys) {
  constexpr std::size_t most_kept = 4096;
  if (file != origins_file_ || origins_.size() == most_kept) {
    origins_file_ = file;
    origins_.clear();
  }
  for (auto known = origins_.lower_bound(tag_keys);
       known != origins_.end() && known->first == tag_keys; ++known) {
    if (known->second.kind == kind) return known->second.id;
  }
  const Origin origin{database_.number("SELECT max(id) FROM origins") + 1, kind, std::string(file),
                      std::time(nullptr), std::string(tag_keys)};
  insert_origin(database_, origin);
  constexpr std::size_t longest_kept = 2048;
  if (tag_keys.size() <= longest_kept) origins_.emplace(tag_keys, origin);
  return origin.id;
}

GameId EventWriter::start(NewGame game) {
  extent_ = {extent_.last_game + 1, extent_.last_seq + 1};
  game.row.id = extent_.last_game;
  game.row.seq = extent_.last_seq;
  game.row.origin = origin_for(game.kind, game.file, game.tag_keys);
  insert_start(database_, game.row);
  for (const auto& projection : projections_) projection->apply(game);
  return game.row.id;
}

void EventWriter::change(Event change, StoredGame& game) {
  extent_.last_seq = extent_.last_seq + 1;
  change.seq = extent_.last_seq;
  change.id = game.id;
  change.version = game.version + 1;
  change.time = std::time(nullptr);
  const std::int64_t checksum = insert_change(database_, change);
  apply(change, game);
  write_head(database_, game.id, game.version);
  const ChangeRow row{std::move(change), checksum};
  for (const auto& projection : projections_) projection->apply(row, game);
}

void bring_up_to_date(Store& store) {
  Cause none;
  EventWriter writer(store, none);
  writer.begin();
  writer.commit();
}

}  // namespace boardlog
