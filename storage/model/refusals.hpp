#pragma once

// The refusals that are about a stored game, each made from its facts.

#include "storage/model/types.hpp"

namespace boardlog {

Refusal no_such_game(GameId id, GameId last);
Refusal game_was_removed(const StoredGame& game);
Refusal no_such_version(const StoredGame& game, Version wanted);
Refusal version_conflict(const StoredGame& game, Version expected);
Refusal game_is_damaged(GameId id, const Damage& cause);

/// Adds the game's ID and version to the facts.
Refusal about_game(const StoredGame& game, Refusal refusal);
Warning warning_about(const StoredGame& game, std::string message);

/// For a name that passed its checksum, but is not known.
[[noreturn]] void throw_too_new(std::string_view file, std::string_view what,
                                std::string_view name);

}  // namespace boardlog
