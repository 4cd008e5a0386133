#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "storage/model/event.hpp"
#include "storage/model/store_options.hpp"
#include "storage/model/types.hpp"

namespace boardlog {

class DatabaseFile;

/// A database of games. Any number of processes and threads may each have a `Store` on one file.
///
/// A request that cannot be met returns a `Refusal`, and changes nothing. A failure of the file or
/// the disk throws `StorageError`. A change that has returned is on the disk.
///
/// Work on many games is done by functions that take a store: see import.hpp, scan.hpp, search.hpp
/// and upkeep.hpp.
class Store {
 public:
  static Store open_or_create(const std::filesystem::path& file, StoreOptions options = {});
  /// Refuses if the file is missing. Changes nothing until the first write.
  static Result<Store> open(const std::filesystem::path& file, StoreOptions options = {});

  Store(Store&& other) noexcept;
  Store& operator=(Store&& other) noexcept;
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  Result<GameId> start(const Position& position, const Tags& tags = {});
  /// Starts a game from the first `moves` moves of another, with their notes and its tags. The game
  /// need not come from this store, and is refused unless an import would take it.
  Result<GameId> fork(const StoredGame& game, std::size_t moves);
  /// The same from any line of its tree.
  Result<GameId> fork_at(const StoredGame& game, std::span<const Move> path);

  /// These add one event each, and give the new version. With `expected`, they are refused unless
  /// the game is still at that version. Each text for `append` is a move, or pasted moves with
  /// notes.
  Result<Version> append(GameId id, std::span<const std::string> moves,
                         std::optional<Version> expected = {});
  Result<Version> undo(GameId id, std::size_t moves = 1, std::optional<Version> expected = {},
                       bool clears_result = false);
  Result<Version> tag(GameId id, const Tags& tags, std::optional<Version> expected = {});
  /// Hides all of these games, or none. Their earlier versions can still be loaded. Each must be at
  /// the `expected` version, if there is one. It gives the new version of the last.
  Result<Version> remove(std::span<const GameId> ids, std::optional<Version> expected = {});

  /// The game as it stands, or as it stood at `version`.
  Result<StoredGame> load(GameId id, std::optional<Version> version = {}) const;
  /// The position after `move` moves. Throws std::out_of_range if the game has fewer.
  Position position(const StoredGame& game, std::size_t move);
  /// The next events after `seq`: some if there are any, and at most `most`.
  std::vector<Event> events(Seq after, std::size_t most = 1000) const;

  [[nodiscard]] const StoreOptions& options() const { return options_; }
  [[nodiscard]] std::filesystem::path file() const;
  /// For the rest of this library; their type is not public.
  [[nodiscard]] DatabaseFile& database() const;
  DatabaseFile& database_to_write();

 private:
  Store(std::unique_ptr<DatabaseFile> database, StoreOptions options);
  std::unique_ptr<DatabaseFile> database_;
  /// Answers reads for as long as the file is empty, and has no tables to read.
  mutable std::unique_ptr<DatabaseFile> stand_in_;
  StoreOptions options_;
};

/// Why these tags cannot be given to a game by hand, if they cannot.
std::optional<Refusal> tags_refusal(GameKind kind, const Tags& tags);

}  // namespace boardlog
