#pragma once

#include "cli/sql/host.hpp"

namespace boardlog::cli::sql {

/// board(game_id, number [, format])
void give_board(sqlite3_context* result, int count, sqlite3_value** values) noexcept;

}  // namespace boardlog::cli::sql
