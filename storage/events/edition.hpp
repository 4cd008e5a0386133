#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "storage/events/game_batch.hpp"
#include "storage/events/witnesses.hpp"

namespace boardlog {

/// The games as they stood at one moment. Events never change, so ignoring the later ones gives a
/// consistent view for as long as it is needed, while each read holds its lock only briefly.
class Edition {
 public:
  enum class Depth : std::uint8_t {
    first_version,
    quick,        ///< The latest version, by way of a checkpoint.
    every_event,  ///< The latest version, from the events alone.
  };
  using ChangeVisitor = std::function<void(const StoredGame&, const ChangeRow&)>;

  /// As of now.
  explicit Edition(Database& database);
  Edition(Database& database, Extent extent) : database_(database), extent_(extent) {}

  [[nodiscard]] Database& database() const { return database_; }
  [[nodiscard]] Extent extent() const { return extent_; }
  [[nodiscard]] bool has(GameId id) const { return id >= GameId{1} && id <= extent_.last_game; }

  /// The games that have, or should have, more than one version.
  [[nodiscard]] std::vector<GameId> changed_games() const {
    return changed_between(database_, GameId{1}, extent_.last_game);
  }

  /// A game that the history has, removed or not. These throw `Damage` that names the game.
  StoredGame load(GameId id, Depth depth = Depth::quick);
  /// At `version`, or at its latest if that is earlier.
  StoredGame load(GameId id, Version version);
  /// From the events alone, showing each version after the first.
  StoredGame replay(GameId id, const ChangeVisitor& visit);

  /// Reads the first of some IDs, as many as make a batch, and says how many.
  std::size_t read_batch(std::span<const GameId> ids, Depth depth, GameBatch& batch);

  /// The events after `seq`, up to `most` of them.
  std::vector<Event> events_after(Seq seq, std::size_t most);
  /// All those of one game. None is applied, so this takes no longer than reading them.
  std::vector<Event> events_of(GameId id);
  /// The ID that follows the last game if none was started after `seq`.
  GameId first_game_after(Seq seq);

 private:
  const std::shared_ptr<const Origin>& origin(std::int64_t id);
  void fill(const StartRow& row, StoredGame& game);
  /// Gives `take` the rows that follow the game's version, up to `last`.
  template <class Take>
  void read_changes(const StoredGame& game, Version last, std::optional<Version> head, Take take);
  void fold_changes(StoredGame& game, Version last, bool use_checkpoint,
                    const ChangeVisitor& visit = {}, std::optional<Version> head = {});
  void restore_checkpoint(StoredGame& game, Version last);
  StoredGame load(GameId id, const std::function<void(StoredGame&)>& fold);
  Event event_of(const StartRow& row);
  /// `next_game` is the one that would start next, and `starts` holds the starts read so far.
  Event event_at(Seq seq, GameId& next_game, std::map<GameId, Position>& starts);

  Database& database_;
  Extent extent_;
  std::map<std::int64_t, std::shared_ptr<const Origin>> origins_;
};

}  // namespace boardlog
