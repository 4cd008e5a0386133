#pragma once

// The table `commands`, which says what command wrote each event.

#include "storage/events/witnesses.hpp"
#include "storage/model/cause.hpp"

namespace boardlog {

Cause revert_of(std::int64_t change);
/// The change that a `revert` took back; 0 for any other command.
std::int64_t reverted_by(const Cause& cause);

/// Notes that the events from `first` to `last` are the cause's, and numbers it if it is new.
void insert_command(Database& database, Cause& cause, Seq first, Seq last);

/// Oldest first. Throws `Damage` if a row is missing or altered.
std::vector<PastCommand> read_commands(Database& database, Extent extent);

/// Nothing for an event of format 1, which has none. Throws `Damage` if its row is missing or
/// altered.
std::optional<Cause> cause_of(Database& database, Seq seq);

}  // namespace boardlog
