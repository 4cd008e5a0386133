#pragma once

// The tables by which the view `moves` spells move codes.

#include "storage/db/database.hpp"

namespace boardlog {

/// Fills the tables for this game, unless that has been done.
void write_move_names(Database& database, GameKind kind);
void clear_move_names(Database& database);
bool move_names_are_right(Database& database, GameKind kind);

}  // namespace boardlog
