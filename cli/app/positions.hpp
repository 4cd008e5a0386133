#pragma once

// Positions as people type them.

#include "storage/store.hpp"

namespace boardlog::app {

/// Without `game`, the FEN and the store's games tell the kind. Where they leave two like kinds,
/// the better known is taken, with a warning.
Result<Position> position_from_fen(Store& store, std::string_view fen, std::optional<GameKind> game,
                                   std::vector<Refusal>& warnings);

}  // namespace boardlog::app
