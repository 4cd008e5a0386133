#pragma once

// Named sets of games. `Filter::collection` selects one.

#include "storage/editing.hpp"
#include "storage/statistics.hpp"

namespace boardlog {

enum class Membership : std::uint8_t { out, in };

/// Puts the selected games into the collection, or takes them out, as one change.
Result<BulkChange> collect(Store& store, const std::string& name, const Selection& selection,
                           Membership wanted = Membership::in, bool dry_run = false);

/// How many of the selected games each collection has. One without any is not there.
TagValues collections(Store& store, const Selection& selection = {});

}  // namespace boardlog
