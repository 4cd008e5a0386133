#pragma once

#include <string_view>
#include <vector>

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

/// The move numbers that have been written; 0 for none.
struct MoveNumbers {
  std::uint32_t pending = 0;  ///< Since the last move.
  std::uint32_t last = 0;
};

/// Room to look at a whole word and what follows it without checking the length each time.
inline constexpr std::size_t plain_moves_room = 24;

/// The short cut for moves: takes "12.", "12...", moves that end in a square, its number or a
/// check, and up to `most_comments` short ones, from `rest`, which is the end of the game's `text`.
/// It stops at anything else, and says how many comments it took.
std::size_t take_plain_moves(std::string_view text, std::string_view& rest, MoveNumbers& numbers,
                             std::size_t most_comments, WrittenGame& game);

}  // namespace boardlog
