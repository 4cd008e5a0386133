#pragma once

// Positions saved along a long game, so that a replay can begin near its goal. Each carries a hash
// of the start and the moves that led to it, so it cannot be taken for a position of another line.

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "storage/db/database.hpp"

namespace boardlog {

/// A position as a Boost.Serialization text archive, which is portable where a binary one is not.
std::string save_position(const Position& position);
/// Nothing if the text is not a saved position of this game.
std::optional<Position> load_position(GameKind kind, std::string_view text);

class Snapshots {
 public:
  Snapshots(Database& database, std::size_t interval) : database_(database), interval_(interval) {}

  /// The position after `move` moves: from the nearest snapshot if it is sound, else by replay.
  [[nodiscard]] Position position_at(GameId id, const Record& record, std::size_t move) const;
  /// Brings a game's snapshots up to date, given that its first `kept` moves have not changed.
  void update(GameId id, const Record& record, std::size_t kept) const;
  /// The games that have snapshots.
  [[nodiscard]] std::set<GameId> games() const;
  /// Whether each snapshot that the game has is what replay gives.
  [[nodiscard]] bool agree_with(GameId id, const Record& record) const;

 private:
  Database& database_;
  std::size_t interval_;
};

}  // namespace boardlog
