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

/// The short cut for moves: takes "12." and moves that end in a square or a check from `rest`,
/// which is the end of the game's `text`, up to anything else.
void take_plain_moves(std::string_view text, std::string_view& rest, MoveNumbers& numbers,
                      std::vector<WrittenMove>& moves);

}  // namespace boardlog
