#pragma once

#include <string>

#include "engine/model/record.hpp"

namespace boardlog {

/// Appends the game in its own archive format: PGN in the standard's export form, or PDN.
void write_archive_game(const Record& record, std::string& out);

}  // namespace boardlog
