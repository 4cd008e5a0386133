#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/record.hpp"

namespace boardlog {

enum class GlyphStyle : std::uint8_t { numbers, signs };

/// The notes that follow move `after` of a game, as PGN and PDN write them, on one line:
/// `$1 {Strong.} (12. Nf3 d5)`.
std::string notes_text(const Position& start, std::size_t after, std::span<const Note> notes,
                       GlyphStyle style);

}  // namespace boardlog
