#include "storage/db/migrations.hpp"

#include <array>

#include <fmt/core.h>

#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

/// "BLog", as SQLite keeps it in the file's header.
constexpr std::string_view signature = "BLog";
constexpr std::int64_t application_id = 0x424C6F67;
constexpr std::size_t signature_offset = 68;

[[noreturn]] void refuse_file(const Database& database, std::string_view why) {
  throw StorageError(
      fmt::format("{} {}; it has been left as it is", printable(database.name()), why));
}

std::size_t known_format(Database& database, std::size_t latest) {
  const std::int64_t format = database.number("PRAGMA user_version");
  if (format < 0 || static_cast<std::size_t>(format) > latest) {
    refuse_file(database, fmt::format("has format {}, from a newer release than this one, which "
                                      "reads up to {} (or its header is damaged)",
                                      format, latest));
  }
  return static_cast<std::size_t>(format);
}

}  // namespace

std::span<const std::string_view> built_in_migrations() {
  static constexpr auto files = std::to_array<std::string_view>({
#include "migrations.inc"
  });
  return files;
}

std::size_t prepare_database(DatabaseFile& database) {
  const std::string header = database.header();
  if (!header.empty() && header.compare(signature_offset, signature.size(), signature) != 0) {
    refuse_file(database, "is not a boardlog database (or its header is damaged)");
  }
  try {
    // EXTRA also syncs the folder once the journal is deleted, which is the moment of commit.
    database.execute(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = OFF;"
        "PRAGMA cell_size_check = ON; PRAGMA trusted_schema = OFF");
    // A scan reads each page once, so a cache that stays in the processor's own serves it best.
    // Changed pages may still gather up to SQLite's usual 2 MB.
    database.execute("PRAGMA cache_size = 32; PRAGMA cache_spill = 250");
  } catch (const Damage&) {
    database.salvage();
  }
  const std::size_t format = format_of(database);
  if (format == 0 && database.number("SELECT count(*) FROM sqlite_schema") > 0 &&
      format_of(database) == 0)
    refuse_file(database, "has a damaged header");
  return format;
}

std::size_t format_of(Database& database) {
  return known_format(database, built_in_migrations().size());
}

void require_own_format(Database& database) {
  if (database.number("PRAGMA application_id") != application_id)
    refuse_file(database, "is not a boardlog database");
  format_of(database);
}

bool uses_wal(Database& database) {
  database.number("PRAGMA user_version");  // Only a read shows what others have made of the file.
  Query mode = database.query("PRAGMA journal_mode");
  return mode.run() && mode.bytes(0) == "wal";
}

void prepare_to_write(DatabaseFile& database) {
  // Little of a larger page is left over between games; it takes effect only in a new file.
  database.execute("PRAGMA page_size = 8192");
  // With these settings a commit to the log is as safe, so a write need not wait for the others.
  if (uses_wal(database)) database.try_to_execute("PRAGMA journal_mode = DELETE");
}

bool migrate(Database& database, std::span<const std::string_view> migrations) {
  Transaction transaction(database, Transaction::write);
  const std::size_t format = known_format(database, migrations.size());
  if (format == migrations.size()) return false;
  for (const std::string_view migration : migrations.subspan(format))
    database.execute(std::string(migration));
  database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                               application_id, migrations.size()));
  transaction.commit();
  return true;
}

std::unique_ptr<DatabaseFile> empty_database(std::size_t format) {
  auto database = DatabaseFile::in_memory();
  prepare_to_write(*database);
  migrate(*database, built_in_migrations().first(format));
  return database;
}

}  // namespace boardlog
