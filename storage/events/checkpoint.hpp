#pragma once

// A checkpoint is a whole game after many changes, so that loading it does not mean
// reading every event. Only the latest is kept.

#include <optional>
#include <string>

#include "storage/db/database.hpp"

namespace boardlog {

struct Checkpoint {
  Version version{};
  Seq seq{};
  std::int64_t event_checksum = 0;  ///< Of the change that made this version.
  std::string contents;

  /// Turns the game's first version into this one.
  void restore(StoredGame& game) const;
};

std::optional<Checkpoint> read_checkpoint(Database& database, GameId id);
void write_checkpoint(Database& database, const StoredGame& game, Seq seq,
                      std::int64_t event_checksum);

}  // namespace boardlog
