#pragma once

#include "engine/query/sought.hpp"
#include "storage/events/edition.hpp"
#include "storage/events/id_set.hpp"
#include "storage/projections/index_segment.hpp"

namespace boardlog {

/// What the index can say about a position.
struct Lookup {
  IdSet to_replay;
  Tally counted;  ///< Of the games that need no replay.
};

Lookup look_up(Edition& edition, const Position& position, bool may_use_tallies);

/// The games whose main lines may have any of the positions, as far as the index can tell.
IdSet games_that_may_reach(Edition& edition, std::span<const Sought> positions);

/// The index and the facts know only main lines. Of all games but these, that is the whole tree.
IdSet games_that_may_branch(Edition& edition);

}  // namespace boardlog
