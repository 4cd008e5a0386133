#pragma once

// The limits on one game. They lie far above real use, and bound the memory that any input takes.

#include <cstddef>

namespace boardlog::limits {

/// A game's tags and notes; or a line outside any game.
inline constexpr std::size_t game_mebibytes = 16;
inline constexpr std::size_t game_bytes = game_mebibytes << 20U;
/// A game's text, which is larger in an export, for its numbers, brackets and escapes.
inline constexpr std::size_t written_mebibytes = 64;
inline constexpr std::size_t written_bytes = written_mebibytes << 20U;
inline constexpr std::size_t moves = 1'000'000;
inline constexpr std::size_t tags = 1'000;
inline constexpr std::size_t notes = 1'000'000;
inline constexpr std::size_t variation_depth = 1'000;

}  // namespace boardlog::limits
