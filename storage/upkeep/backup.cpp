#include <system_error>

#include <fmt/core.h>

#include "storage/db/migrations.hpp"
#include "storage/events/edition.hpp"
#include "storage/files/replacement.hpp"
#include "storage/upkeep.hpp"

namespace boardlog {
namespace {

namespace fs = std::filesystem;

/// Stands for all the events up to `extent`, with their times.
std::int64_t fingerprint(Database& database, Extent extent) {
  Query sum = database.query(
      "SELECT sum(checksum % 1000000007) FROM (SELECT checksum FROM change_events WHERE seq <= ? "
      "UNION ALL "
      "SELECT first.checksum + origins.checksum FROM start_events first JOIN origins ON origins.id "
      "= origin WHERE game_id <= ?)");
  return sum.run(extent.last_seq, extent.last_game) ? sum.number(0) : 0;
}

/// Whether all the file's events are also this database's, so that replacing it loses nothing.
bool is_earlier_copy(Database& database, const fs::path& file) {
  try {
    DatabaseFile other(file, false);
    if (prepare_database(other) == 0) return true;
    const Extent extent = Edition(other).extent();
    return fingerprint(other, extent) == fingerprint(database, extent);
  } catch (const StorageError&) {
    return false;
  }
}

void throw_if_damaged(Store& store) {
  const Omissions omissions =
      visit_games(store, {}, GameVisitor::of_each([](const StoredGame&) {}));
  if (!omissions.damaged.empty())
    throw Damage(omissions.damaged.front() + "; the earlier copy was kept");
}

/// SQLite would apply such a file to the copy, which it does not belong to.
std::optional<std::string> sidecar_of(const fs::path& file) {
  for (const std::string_view suffix : sidecar_suffixes) {
    std::string name = file.string().append(suffix);
    if (std::error_code ignored; fs::exists(name, ignored)) return name;
  }
  return std::nullopt;
}

}  // namespace

Result<void> backup(Store& store, const fs::path& target) {
  DatabaseFile& database = store.database();
  auto replacement = Replacement::of(target, store.file());
  if (!replacement) return tl::unexpected(replacement.error());
  std::error_code ignored;
  const bool exists = fs::exists(target, ignored);
  if (exists && !(fs::is_regular_file(target, ignored) && is_earlier_copy(database, target))) {
    return refuse(Code::would_overwrite, target.string() +
                                             " exists, and is not an earlier copy of this "
                                             "database; remove it or choose another name");
  }
  if (const auto sidecar = sidecar_of(replacement->target())) {
    return refuse(Code::would_overwrite,
                  fmt::format("{} is in use or was left by a crash, and would damage the copy; "
                              "remove it or choose another name",
                              *sidecar));
  }
  const fs::perms as_private = fs::status(store.file(), ignored).permissions();
  if (auto made = replacement->make_draft(as_private | fs::perms::owner_write); !made) return made;
  if (exists) throw_if_damaged(store);
  {
    DatabaseFile copy(replacement->draft(), true);
    copy.execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
    database.copy_to(copy);
  }
  {
    DatabaseFile copy(replacement->draft(), false);
    prepare_to_write(copy);
  }
  replacement->commit();
  return {};
}

}  // namespace boardlog
