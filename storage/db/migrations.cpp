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

std::int64_t known_version(Database& database, std::int64_t latest) {
  const std::int64_t version = database.number("PRAGMA user_version");
  if (version > latest || version < 0) {
    refuse_file(
        database,
        fmt::format("has format {}, from a newer release than this one, which reads up to {} "
                    "(or its header is damaged)",
                    version, latest));
  }
  return version;
}

void migrate(Database& database, std::span<const std::string_view> migrations) {
  // Little of a larger page is left over between games; it takes effect only in a new file.
  database.execute("PRAGMA page_size = 8192");
  Transaction transaction(database, Transaction::write);
  // Another process may have done the work while this one waited for the lock.
  const auto version = static_cast<std::size_t>(known_version(database, std::ssize(migrations)));
  if (version == migrations.size()) return;
  for (const std::string_view migration : migrations.subspan(version))
    database.execute(std::string(migration));
  database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                               application_id, migrations.size()));
  transaction.commit();
}

}  // namespace

std::span<const std::string_view> built_in_migrations() {
  static constexpr auto files = std::to_array<std::string_view>({
#include "migrations.inc"
  });
  return files;
}

void prepare_database(Database& database, std::span<const std::string_view> migrations) {
  const std::string header = database.header();
  if (!header.empty() && header.compare(signature_offset, signature.size(), signature) != 0) {
    refuse_file(database, "is not a boardlog database (or its header is damaged)");
  }
  try {
    // EXTRA also syncs the folder once the journal is deleted, which is the moment of commit.
    database.execute(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = OFF;"
        "PRAGMA cell_size_check = ON; PRAGMA trusted_schema = OFF");
  } catch (const Damage&) {
    database.salvage();
  }
  if (known_version(database, std::ssize(migrations)) < std::ssize(migrations))
    migrate(database, migrations);
}

}  // namespace boardlog
