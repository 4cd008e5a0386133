#pragma once

#include "storage/import/batch.hpp"

namespace boardlog {

/// The second stage of an import, which runs on every core: plays each game of a batch by its
/// rules, and makes it ready to store or says why not.
void validate_batch(ImportBatch& batch, const ImportOptions& options);

}  // namespace boardlog
