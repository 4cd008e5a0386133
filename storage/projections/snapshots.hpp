#pragma once

// Positions saved along a long game, so that a replay can begin near its goal. Each carries a hash
// of the start and the moves that led to it, so it cannot be taken for a position of another line.

#include <optional>
#include <string>
#include <string_view>

#include "storage/projections/projection.hpp"

namespace boardlog {

/// A position as a Boost.Serialization text archive, which is portable where a binary one is not.
std::string save_position(const Position& position);
/// Nothing if the text is not a saved position of this game.
std::optional<Position> load_position(GameKind kind, std::string_view text);

class Snapshots : public Projection {
 public:
  using Projection::Projection;

  [[nodiscard]] std::vector<std::string_view> tables() const override { return {"snapshots"}; }
  void apply(const NewGame& game) override;
  void apply(const ChangeRow& change, const StoredGame& game) override;
  void rebuild() override;
  std::vector<std::string> verify() override;

  /// The position after `move` moves: from the nearest snapshot if it is sound, else by replay.
  [[nodiscard]] Position position_at(GameId id, const Record& record, std::size_t move) const;

 private:
  /// Brings a game's snapshots up to date, given that its first `kept` moves have not changed.
  void update(GameId id, const Record& record, std::size_t kept) const;
  /// Whether each snapshot that the game has is what replay gives.
  [[nodiscard]] bool agree_with(GameId id, const Record& record) const;
};

}  // namespace boardlog
