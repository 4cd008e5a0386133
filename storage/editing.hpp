#pragma once

// Changing games in any way, and taking any change back. Nothing is overwritten: each change is an
// event that holds what differs.

#include "storage/model/cause.hpp"
#include "storage/scan.hpp"

namespace boardlog {

/// Gives what a game is to become. engine/edits.hpp has the usual ways to make that.
using Reviser = std::function<Result<Record>(const StoredGame& game)>;

/// Makes that the game's next version, if an import would take it. If nothing would change, it
/// writes nothing, and gives the present version.
Result<Version> revise(Store& store, Cause& cause, GameId id, std::optional<Version> expected,
                       const Reviser& reviser);

/// Brings back a removed game, or makes an old version the next one.
Result<Version> restore(Store& store, GameId id, std::optional<Version> version = {},
                        std::optional<Version> expected = {});

/// The games that a command changed, all in one transaction; or with `dry_run`, would change.
struct BulkChange {
  std::vector<GameId> games;
  std::int64_t change = 0;  ///< Its number; 0 if nothing was written.
  std::vector<Warning> warnings = {};
};

/// Drops the `unset` tags, and sets the others.
Result<Tags> retagged(const Record& record, const Tags& tags, std::span<const std::string> unset);
Result<BulkChange> retag(Store& store, const Selection& selection, const Tags& tags,
                         std::span<const std::string> unset, bool dry_run = false);

/// Changes a player's exact name in every game.
Result<BulkChange> rename_player(Store& store, const std::string& old_name,
                                 const std::string& new_name, bool dry_run = false);

/// Undoes a whole command. Refused while later changes to its games still stand.
Result<BulkChange> revert(Store& store, std::int64_t change, bool dry_run = false);

/// The later changes for which `revert` would refuse this one, the newest first.
std::vector<PastCommand> changes_in_the_way(Store& store, const PastCommand& command);

/// The first games that a command started or changed.
std::vector<GameId> games_changed_by(Store& store, const PastCommand& command,
                                     std::size_t most = SIZE_MAX);

/// Records that seem to be one game. Each group begins with the longest.
struct Lookalikes {
  std::vector<std::vector<GameId>> groups;
  Omissions omissions;
};

Lookalikes find_lookalikes(Store& store, const Selection& selection);

/// Gives the first game of each group the tags and notes of the others, and removes those.
Result<BulkChange> merge(Store& store, std::span<const std::vector<GameId>> groups,
                         bool dry_run = false);

/// The same for one group whose first game need not be the longest: it gains the moves that it
/// lacks. The `preferred` tags go before its own, which are kept beside them.
Result<BulkChange> merge_into_first(Store& store, const std::vector<GameId>& group,
                                    const Tags& preferred, bool dry_run = false);

/// Stores a new game whose tree has the lines and notes of all these, to a length of `most_moves`.
/// The first gives the main line.
Result<GameId> unite(Store& store, Selection selection, std::size_t most_moves = SIZE_MAX);

/// The commands that wrote, oldest first.
std::vector<PastCommand> past_commands(Store& store);
Result<PastCommand> past_command(Store& store, std::int64_t change);

/// Oldest first; also of a removed game. `apply` makes each version from them.
Result<std::vector<Event>> events_of(Store& store, GameId id);

}  // namespace boardlog
