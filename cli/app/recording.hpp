#pragma once

// Starting games and changing them.

#include <string>
#include <utility>
#include <vector>

#include "cli/app/browsing.hpp"
#include "cli/app/store_maker.hpp"

namespace boardlog::app {

/// Keys and values as the user gave them, which may not be fit to store.
using TagPairs = std::vector<std::pair<std::string, std::string>>;

Result<Tags> tags_from(const TagPairs& pairs);

/// A game after it was started or changed.
struct Recorded {
  GameId id{};
  Version version{1};
  std::vector<Refusal> warnings = {};  ///< About tags that are allowed, but look like slips.
};

struct NewGameRequest {
  GameKind kind;
  std::string fen = {};  ///< Empty for the normal start.
  TagPairs tags = {};
};

Result<Recorded> start_game(const StoreMaker& make_store, const NewGameRequest& request);
/// Starts a game from the moves that led to the position.
Result<GameId> fork_game(Store& store, const PositionRequest& request);

/// The game to change, and the version at which it must still be.
struct Target {
  GameId id{};
  std::optional<Version> expected = {};
};

struct AppendRequest {
  Target target;
  std::vector<std::string> moves;
};

struct UndoRequest {
  Target target;
  std::size_t moves = 1;
};

struct TagRequest {
  Target target;
  TagPairs tags;
  std::vector<std::string> unset = {};
};

Result<Recorded> append_moves(Store& store, const AppendRequest& request);
Result<Recorded> undo_moves(Store& store, const UndoRequest& request);
Result<Recorded> tag_game(Store& store, const TagRequest& request);

struct RemoveRequest {
  std::vector<GameId> ids;
  bool dry_run = false;
};

Result<void> remove_games(Store& store, const RemoveRequest& request);

}  // namespace boardlog::app
