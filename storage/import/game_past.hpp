#pragma once

#include "engine/editing/provenance.hpp"
#include "storage/events/edition.hpp"

namespace boardlog {

/// Goes through a game's versions, and leaves out the changes that were reverted. Nothing, if its
/// very beginning was. Throws `Damage`.
std::optional<Provenance> provenance_of(Edition& edition, const StoredGame& game);

}  // namespace boardlog
