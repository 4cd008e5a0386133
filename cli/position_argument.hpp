#pragma once

#include <optional>
#include <string_view>

#include "engine/position.hpp"

namespace boardlog::cli {

/// The position that a FEN gives. Without `game`, it must be a position of exactly one game.
Position position_from_fen(std::string_view fen, std::optional<GameKind> game);

}  // namespace boardlog::cli
