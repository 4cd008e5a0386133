#pragma once

#include "engine/query/matcher.hpp"
#include "storage/import/batch.hpp"

namespace boardlog {

/// Is given a game that is to be kept, and its last position if that is at hand.
using KeepGame = std::function<void(StoredGame& game, const std::optional<Position>& last)>;

/// The second stage of an import, which runs on every core: plays each game of a batch by its
/// rules, and keeps it, drops it for the filter, or says why it is refused.
void validate_batch(ImportBatch& batch, const ImportOptions& options, const Matcher& matcher,
                    const KeepGame& keep);

}  // namespace boardlog
