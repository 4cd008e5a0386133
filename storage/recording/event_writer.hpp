#pragma once

#include <map>
#include <optional>
#include <string>

#include "storage/model/cause.hpp"
#include "storage/projections/new_game.hpp"
#include "storage/projections/projection.hpp"
#include "storage/store.hpp"

namespace boardlog {

/// Appends events, and gives each to the witnesses and the projections, all in one transaction at
/// a time. After an error it must be dropped, which rolls the transaction back.
class EventWriter {
 public:
  /// The cause must outlive it.
  EventWriter(Store& store, Cause& cause)
      : database_(store.database_to_write()),
        options_(store.options()),
        cause_(cause),
        projections_(all_projections(database_, store.options())) {}

  /// Takes the write lock, migrates an earlier format, and learns what others have written.
  void begin();
  /// When this returns, the events are on the disk.
  void commit();
  /// Everything so far, with the events of this transaction.
  [[nodiscard]] Extent extent() const { return extent_; }

  /// Starts a game whose row lacks only its place in the database.
  GameId start(NewGame game);
  /// Gives the change its version and place, and applies it to `game`.
  void change(Event change, StoredGame& game);

 private:
  std::int64_t origin_for(GameKind kind, std::string_view file, std::string_view tag_keys);

  Database& database_;
  const StoreOptions& options_;
  Cause& cause_;
  Projections projections_;
  std::optional<Transaction> transaction_;
  bool has_migrated_ = false;  ///< In this transaction.
  Extent extent_;
  Extent extent_at_begin_;
  std::string origins_file_;
  std::multimap<std::string, Origin, std::less<>> origins_;  ///< Of that file, by tag keys.
};

/// Gives the file the present format, as any first write does.
void bring_up_to_date(Store& store);

}  // namespace boardlog
