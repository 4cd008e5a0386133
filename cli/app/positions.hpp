#pragma once

// Positions as people type them.

#include "storage/store.hpp"

namespace boardlog::app {

/// Without `game`, the FEN and the store's games tell the kind. Where they leave two like kinds,
/// the better known is taken, with a warning.
Result<Position> position_from_fen(Store* store, std::string_view fen, std::optional<GameKind> game,
                                   std::vector<Refusal>& warnings);

/// Moves from the normal start. Without `game`, they are of the usual game if they are legal there,
/// and otherwise of one that the store has. `store` may be null for both functions.
Result<Record> line_from_text(Store* store, std::span<const std::string> moves,
                              std::optional<GameKind> game);

}  // namespace boardlog::app
