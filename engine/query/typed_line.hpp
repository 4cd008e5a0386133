#pragma once

#include <span>
#include <string>

#include "engine/model/position.hpp"

namespace boardlog {

/// Plays moves as people type or paste them. Each text is one move, or several with any numbers,
/// comments and result. `played_before` numbers the move in a refusal.
Result<std::vector<Move>> read_line(Position start, std::span<const std::string> texts,
                                    std::size_t played_before = 0);

}  // namespace boardlog
