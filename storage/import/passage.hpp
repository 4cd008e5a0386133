#pragma once

// The way of games from files to wherever they are wanted: read, played, filtered and counted.

#include "storage/import/reading.hpp"

namespace boardlog {

/// Where the games of a passage go. It keeps `pipeline_slots` lists of them.
struct Destination {
  /// Adds a game to a slot's list, on any core. `last` is where its moves end, if that is at hand.
  std::function<void(std::size_t slot, StoredGame& game, const std::optional<Position>& last)> keep;
  /// Takes the games from `first` up to `end` of that list, and empties it. Slots come in order,
  /// one at a time. False stops the passage.
  std::function<bool(std::size_t slot, std::size_t first, std::size_t end)> take;
  /// Makes fewer games wait at one time, where what is kept of them can be far larger than their
  /// text.
  std::size_t weight = 1;
  /// Is shown the batch from which a list came, just before that is taken.
  std::function<void(std::size_t slot, ImportBatch& batch)> see = nullptr;
};

/// Fills in all of the report but `imported` and `duplicates`.
void pass_games(ImportReader& reader, const ImportOptions& options, unsigned threads,
                const Destination& destination, ImportReport& report);

}  // namespace boardlog
