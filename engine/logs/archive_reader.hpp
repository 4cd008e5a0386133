#pragma once

#include <string_view>

#include "engine/logs/written_game.hpp"

namespace boardlog {

/// Reads the PGN or PDN game that begins the text, and gives its length. The two formats differ
/// only in their moves, which are left for the game to read. A faulty game is read to its end too,
/// so that the next one is found.
///
/// With `marks_gaps`, "??" standing alone is always a move that could not be read. Otherwise it is
/// that only where the move numbers show a move to be missing, and else a glyph.
std::size_t read_archive_game(std::string_view text, bool marks_gaps, WrittenGame& game);

}  // namespace boardlog
