#pragma once

// Comparing a file's tables, views, indexes and triggers with what the migrations make.

#include <string>
#include <vector>

#include "storage/db/database.hpp"

namespace boardlog {

/// Whether the object holds events, or is part of a table that does. All else can be made again.
bool holds_events(std::string_view name);

/// The names of the objects that are missing or altered.
std::vector<std::string> altered_objects(Database& database);

/// Makes each object again, empty, if it holds no events and is missing, altered or unreadable.
/// Must be called outside a transaction: SQLite refuses to write in one that has met corruption.
void restore_schema(Database& database);

}  // namespace boardlog
