#pragma once

#include <functional>
#include <string_view>

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

struct PgnOptions {
  /// "??" standing alone is always a move that could not be read. Otherwise it is that only where
  /// the move numbers show a move to be missing, and else a glyph.
  bool marks_gaps = false;
  /// Plain tags and moves take a short cut. A test turns it off, and expects the same games.
  bool takes_short_cuts = true;
  /// These are as in `ReadOptions`.
  const std::function<bool(const Tags&)>* wants = nullptr;
  bool leaves_moves = false;
};

/// Reads the PGN or PDN game that begins the text, and gives its length. The two formats differ
/// only in their moves, which are left for the game to read. A faulty game is read to its end too,
/// so that the next one is found.
std::size_t read_pgn_game(std::string_view text, PgnOptions options, WrittenGame& game);

/// Reads the moves of a game whose `text` has them from `offset` to its end.
void read_pgn_moves(std::size_t offset, WrittenGame& game);

}  // namespace boardlog
