#pragma once

// What every change to a game goes through.

#include "storage/editing.hpp"
#include "storage/events/id_set.hpp"
#include "storage/recording/event_writer.hpp"

namespace boardlog {

Result<StoredGame> load_visible(Edition& edition, GameId id, std::optional<Version> version);
std::optional<Refusal> size_refusal(const Record& record);
/// Puts a record that a caller has made through all that an import would, and tidies its notes.
Result<Record> validated(Record record);

using Decider = std::function<Result<Event>(const StoredGame&, Edition&)>;

/// Writes the event that `decide` gives, under the write lock.
Result<Version> change_game(Store& store, Cause& cause, GameId id, std::optional<Version> expected,
                            const Decider& decide, bool may_be_removed = false);

/// A change to many games, which is stored whole or not at all.
class BulkWriter {
 public:
  /// Nothing, to leave the game as it is.
  using Choice = std::function<Result<std::optional<Event>>(const StoredGame&)>;

  BulkWriter(Store& store, Cause cause, bool dry_run);

  /// The games as they stood when it began.
  Edition& edition() { return edition_.value(); }
  /// Removed ones too. Throws `Damage` if one cannot be read.
  Result<void> change_each(IdSet games, const Choice& choose);
  BulkChange commit();

 private:
  Cause cause_;
  std::optional<EventWriter> writer_;
  std::optional<Edition> edition_;
  BulkChange done_;
};

/// Stores a new game, if an import would take it.
Result<GameId> add_game(Store& store, Cause cause, Record unchecked);

}  // namespace boardlog
