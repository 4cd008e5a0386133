#pragma once

#include <span>
#include <string>

#include "engine/model/record.hpp"

namespace boardlog {

/// Plays moves as people type or paste them. Each text is one move, or several with any numbers,
/// notes and result. `played_before` numbers the move in a refusal.
Result<Record> read_line(const Position& start, std::span<const std::string> texts,
                         std::size_t played_before = 0);

/// The same, for a line that is to be stored. Its variations must be legal too, and are put into
/// standard notation.
Result<Record> read_sound_line(const Position& start, std::span<const std::string> texts,
                               std::size_t played_before);

/// The same, where each text must be one move, perhaps with a glyph.
Result<Record> read_moves(const Position& start, std::span<const std::string> moves,
                          std::size_t played_before);

}  // namespace boardlog
