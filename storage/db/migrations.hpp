#pragma once

#include <span>
#include <string_view>

#include "storage/db/database.hpp"

namespace boardlog {

/// The files of migrations/, in order. A database's format is how many of them it has had.
std::span<const std::string_view> built_in_migrations();

/// Makes a fresh connection ready to read, and gives the file's format: 0 while it is empty.
/// Refuses a file that is not ours or is too new, without touching it.
std::size_t prepare_database(DatabaseFile& database);

/// Refuses one that is too new, which another process may have made it at any time.
std::size_t format_of(Database& database);

/// For a connection that another program opened: refuses a file that is not ours or is too new.
void require_own_format(Database& database);

/// Gives a file that someone switched to WAL its journal back, unless others have it open. Must be
/// called outside a transaction.
void prepare_to_write(DatabaseFile& database);
bool uses_wal(Database& database);

/// Runs the migrations that the file lacks, within the caller's write transaction if there is one.
/// False if it lacked none.
bool migrate(Database& database,
             std::span<const std::string_view> migrations = built_in_migrations());

/// A database in memory that has the format's tables, and no games.
std::unique_ptr<DatabaseFile> empty_database(std::size_t format = built_in_migrations().size());

}  // namespace boardlog
