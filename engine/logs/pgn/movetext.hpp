#pragma once

// A tree of moves as PGN and PDN write it, on one line.

#include <cstdint>
#include <span>
#include <string>

#include "engine/model/move_tree.hpp"

namespace boardlog {

enum class GlyphStyle : std::uint8_t { numbers, signs };

/// `$1 {Strong.} (12. Nf3 d5)`
std::string annotations_text(const MoveTree& tree, std::span<const Annotation> annotations,
                             GlyphStyle style);

/// `1. e4 {Best.} 1... e5`
std::string line_text(const MoveTree& tree, LineId line, GlyphStyle style,
                      std::string_view piece_letters = "");

}  // namespace boardlog
