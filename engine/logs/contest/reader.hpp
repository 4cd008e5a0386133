#pragma once

#include <optional>
#include <string_view>

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

struct ContestReading {
  std::size_t length = 0;     ///< Of the log.
  std::size_t looked_to = 0;  ///< How far the text was read to find that.
  bool has_moves = false;     ///< Whether any line could be read as a move.
  bool before_pgn = false;    ///< Whether PGN, PDN or JSON comes next.
};

/// Reads the contest log that begins the text: an optional count, then a move to a line.
/// `has_title` says that prose stood above it, and so may stand above the next log too.
ContestReading read_contest_log(std::string_view text, std::optional<GameKind> only, bool has_title,
                                WrittenGame& game);

}  // namespace boardlog
