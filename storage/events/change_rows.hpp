#pragma once

// The rows of `change_events` and `amendments`: how each is checksummed, written and read back.

#include "storage/db/database.hpp"
#include "storage/model/event.hpp"

namespace boardlog {

/// A change, and the checksum by which derived data names it.
struct ChangeRow {
  Event event;
  std::int64_t checksum = 0;
};

/// Returns the checksum.
std::int64_t insert_change(Database& database, const Event& change);
/// Takes an ID and a version, and gives that game's changes from that version on.
Query change_selector(Database& database);
/// Takes a `Seq`, and gives the changes of all games after it.
Query later_change_selector(Database& database);
/// The query's current row; nothing if it fails its checksum.
std::optional<ChangeRow> change_row_of(const Query& selector);

}  // namespace boardlog
