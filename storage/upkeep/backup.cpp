#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "engine/text/unicode.hpp"
#include "storage/db/migrations.hpp"
#include "storage/events/history.hpp"
#include "storage/upkeep.hpp"

namespace boardlog {
namespace {

namespace fs = std::filesystem;

std::string checksum_of_last(Database& database, Extent extent) {
  Query row = database.query(
      "SELECT coalesce((SELECT checksum FROM change_events WHERE seq = ?), '') || ' ' || "
      "coalesce((SELECT checksum FROM start_events WHERE game_id = ?), '')");
  return row.run(extent.last_seq, extent.last_game) ? std::string(row.bytes(0)) : "";
}

/// Whether the file's last events are also this database's, so that replacing it loses nothing.
bool is_earlier_copy(Database& database, const fs::path& file) {
  try {
    Database other(file, false);
    if (other.header().empty()) return true;
    prepare_database(other);
    const Extent extent = History(other).extent();
    return checksum_of_last(other, extent) == checksum_of_last(database, extent);
  } catch (const StorageError&) {
    return false;
  }
}

/// A new name lasts through a power cut only once its folder has been synced.
void move_into_place(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::rename(from, to, error);
  const int folder =
      error ? -1 : ::open(fs::absolute(to).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
  if (!error && (folder < 0 || ::fsync(folder) != 0)) error.assign(errno, std::generic_category());
  if (folder >= 0) ::close(folder);
  if (error) throw StorageError(fmt::format("{}: {}", printable(to.string()), error.message()));
}

}  // namespace

Result<void> backup(Store& store, const fs::path& target) {
  Database& database = store.database();
  const std::string name = printable(target.string());
  std::error_code ignored;
  if (fs::equivalent(target, database.name(), ignored))
    return refuse(name + " is the database itself");
  if (fs::exists(target, ignored) &&
      !(fs::is_regular_file(target, ignored) && is_earlier_copy(database, target))) {
    return refuse(
        name +
        " exists, and is not an earlier copy of this database; remove it or choose another name");
  }
  const fs::path partial = fmt::format("{}.{}.partial", target.string(), ::getpid());
  try {
    {
      Database copy(partial, true);
      copy.execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL");
      database.copy_to(copy);
    }
    move_into_place(partial, target);
  } catch (const StorageError&) {
    fs::remove(partial, ignored);
    throw;
  }
  return {};
}

}  // namespace boardlog
