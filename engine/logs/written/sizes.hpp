#pragma once

// Holding a game to `limits`. They count what a game has, not how it is written, so that whatever
// is stored can be exported and read again.

#include <optional>

#include "engine/core/limits.hpp"
#include "engine/logs/written/written_game.hpp"

namespace boardlog {

/// The most tags and notes that a reader takes, with those that the limits do not count.
inline constexpr std::size_t most_written_tags = limits::tags + 16;
inline constexpr std::size_t most_written_notes = 4 * limits::notes;

/// Which limit the game is past, if any.
std::optional<Fault> size_fault(const Record& record);

}  // namespace boardlog
