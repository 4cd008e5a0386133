#pragma once

// Habits that make a log's start or end other than it seems.

#include "engine/logs/validate.hpp"

namespace boardlog {

/// Some programs write the last position into the FEN tag. If the moves lead to it from the normal
/// start, this makes `record` that game, and says so.
std::optional<Fault> take_fen_as_the_end(const WrittenGame& game, Record& record);

/// An electronic board takes the kings, set in the centre to signal the result, for last moves. If
/// the moves that `record` lacks are such, this keeps them as a comment, and says so.
std::optional<Fault> take_rest_as_a_signal(const WrittenGame& game, Record& record);

/// In some formats an illegal last move is what lost the game. It becomes a comment.
std::optional<Fault> take_last_move_as_a_foul(const WrittenGame& game, const Rejection& rejection,
                                              Record& record);

}  // namespace boardlog
