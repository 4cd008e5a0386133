#pragma once

// A transcript is a game's moves run together in one word, as in "f5d6c3d3".

#include <optional>
#include <string_view>

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

/// The game of the transcript that begins the text, if one does. `only` is the game that the user
/// has named. Without it, two moves are too few, since other games write one move so.
std::optional<GameKind> kind_of_transcript(std::string_view text, std::optional<GameKind> only);

/// Cuts each transcript among the game's moves into single moves.
void split_transcripts(WrittenGame& game);

}  // namespace boardlog
