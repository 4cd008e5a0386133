#pragma once

#include <string>
#include <string_view>

#include "engine/logs/written/written_game.hpp"

namespace boardlog::testing {

/// What must hold for any text at all: reading ends, the games and the text between them make up
/// the whole, and each game that is accepted comes back the same from each of its formats.
/// Returns what is broken, or nothing.
std::string broken_property(std::string_view text);

/// For any text, in every game: a refusal points into it, and a game in which the pattern occurs is
/// not ruled out by its trace.
std::string broken_pattern_property(std::string_view text);

/// Gives the bytes to one format's reader, whatever they look like, and then to `broken_property`.
/// Aborts on a fault.
int fuzz(LogFormat format, const std::uint8_t* data, std::size_t size);

}  // namespace boardlog::testing
