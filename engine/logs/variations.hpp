#pragma once

#include <cstddef>

#include "engine/record.hpp"

namespace boardlog {

/// How a null move is written in a variation.
inline constexpr std::string_view null_move_text = "--";

/// Plays the variations in a record's notes, and rewrites their moves in standard notation. From a
/// move that cannot be played, the rest of its variation becomes a comment: no text is lost, and
/// every variation that remains is legal. Returns the number of such comments.
std::size_t settle_variations(Record& record);

}  // namespace boardlog
