#pragma once

#include "storage/import.hpp"
#include "storage/model/game_visitor.hpp"

namespace boardlog {

/// Reads files as an import does, but gives the games to a visitor, with no database and in
/// constant memory. Repeated games stay. A game's ID is its place among all those that were read,
/// from 1, and `imported` counts those that were given.
///
/// A packed file is read only once, so damage may be found after altered games have been given:
/// see `ImportReport::met_damage`. With `threads` 0, there is one on each core.
ImportReport stream_games(std::span<const std::string> paths, const ImportOptions& options,
                          const GameVisitor& visitor, unsigned threads = 0);

}  // namespace boardlog
