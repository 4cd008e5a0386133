#pragma once

#include <string>

#include "engine/model/record.hpp"

namespace boardlog {

/// Appends the game in its own archive format: PGN or PDN, in the standard's export form.
void write_archive_game(const Record& record, std::string& out);
/// The same with other letters for the pieces, from `piece_letters_of`.
void write_archive_game_in(std::string_view piece_letters, const Record& record, std::string& out);

}  // namespace boardlog
