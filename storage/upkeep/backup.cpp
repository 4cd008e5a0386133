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
    Database other(file, false);
    if (other.header().empty()) return true;
    prepare_database(other);
    const Extent extent = History(other).extent();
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
    return refuse(Code::would_overwrite, name + " is the database itself");
  if (fs::exists(target, ignored) &&
      !(fs::is_regular_file(target, ignored) && is_earlier_copy(database, target))) {
    return refuse(Code::would_overwrite, name +
                                             " exists, and is not an earlier copy of this "
                                             "database; remove it or choose another name");
  }
  if (fs::exists(target, ignored)) throw_if_damaged(store);
  const fs::path partial = fmt::format("{}.{}.partial", target.string(), ::getpid());
  try {
    {
      Database copy(partial, true);
      if (const auto source = fs::status(database.name(), ignored); !ignored) {
        fs::permissions(partial, source.permissions() | fs::perms::owner_write, ignored);
      }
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
