#pragma once

// Looking after the database. Checking, rebuilding and indexing take no request, so the library's
// own functions are their use cases.

#include "storage/search.hpp"
#include "storage/upkeep.hpp"

namespace boardlog::app {

using boardlog::check;
using boardlog::rebuild;
using boardlog::update_index;

/// What a check that found faults comes to, and what to do about it.
std::optional<Refusal> conclusion_of(const CheckReport& report);

struct BackupRequest {
  std::string file;
};

Result<void> back_up(Store& store, const BackupRequest& request);

}  // namespace boardlog::app
