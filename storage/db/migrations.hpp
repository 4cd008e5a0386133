#pragma once

#include <span>
#include <string_view>

#include "storage/db/database.hpp"

namespace boardlog {

/// The files of migrations/, in order. A database's format version is how many it has had.
std::span<const std::string_view> built_in_migrations();

/// Makes a fresh connection ready: refuses a file that is not ours or is too new, without touching
/// it, and runs the migrations that it lacks in one transaction.
void prepare_database(Database& database,
                      std::span<const std::string_view> migrations = built_in_migrations());

}  // namespace boardlog
