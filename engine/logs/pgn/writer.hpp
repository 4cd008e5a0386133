#pragma once

#include <string>

#include "engine/model/record.hpp"

namespace boardlog {

/// Appends the game as PGN or PDN, in the standard's export form.
void write_pgn_game(const Record& record, std::string& out, std::string_view piece_letters);

}  // namespace boardlog
