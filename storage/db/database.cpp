#include "storage/db/database.hpp"

#include <chrono>
#include <system_error>
#include <thread>

#include <SQLiteCpp/Backup.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

constexpr std::string_view memory_name = ":memory:";

std::string plain_words(int code, int system_error, std::string_view detail) {
  const std::string why =
      system_error == 0 ? "" : ": " + std::generic_category().message(system_error);
  switch (code) {
    case SQLITE_FULL:
      return "the disk is full; what was stored before is safe";
    case SQLITE_IOERR:
      return fmt::format("the disk failed or is full{}; what was stored before is safe", why);
    case SQLITE_READONLY:
      return "it needs to be written, but the file or its folder is read-only";
    case SQLITE_CANTOPEN:
      return "it or its journal cannot be opened" + why;
    default:
      return printable(detail);
  }
}

}  // namespace

bool Query::next() {
  const int code = statement_.tryExecuteStep();
  if (code != SQLITE_ROW && code != SQLITE_DONE) database_.fail(code, statement_.getErrorMsg());
  return code == SQLITE_ROW;
}

std::string_view Query::bytes(int column) const {
  const SQLite::Column value = statement_.getColumn(column);
  const auto* data = static_cast<const char*>(value.getBlob());
  return data == nullptr ? "" : std::string_view(data, static_cast<std::size_t>(value.getBytes()));
}

void Query::bind(int place, std::string_view bytes) {
  statement_.bindNoCopy(place, bytes.empty() ? nullptr : bytes.data(),
                        static_cast<int>(bytes.size()));
}

Database::Database(const std::filesystem::path& file, bool may_create, StoreOptions options)
    : name_(file.string()), options_(std::move(options)) {
  // A relative name could be taken for a URI. SQLite falls back to reading where it cannot write.
  const std::string path =
      file.empty() ? std::string(memory_name) : std::filesystem::absolute(file).string();
  const int flags =
      SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (may_create ? SQLITE_OPEN_CREATE : 0);
  // A device such as /dev/null would take every write, and keep none.
  if (std::error_code ignored; std::filesystem::is_other(file, ignored))
    throw StorageError(printable(name_) + " is not a regular file, so it cannot be a database");
  try {
    connection_ = std::make_unique<SQLite::Database>(path, flags);
  } catch (const SQLite::Exception& error) {
    throw StorageError(fmt::format("{}: {}", printable(name_), error.what()));
  }
  sqlite3_busy_handler(connection_->getHandle(), wait_for_lock, this);
  if (!options_.should_give_up) return;
  constexpr int steps_between_asking = 200;
  sqlite3_progress_handler(
      connection_->getHandle(), steps_between_asking,
      [](void* self) {
        return static_cast<Database*>(self)->options_.should_give_up(false) ? 1 : 0;
      },
      this);
}

std::unique_ptr<Database> Database::in_memory() { return std::make_unique<Database>("", true); }

// Tries often, for as long as it is let. SQLite's own handler backs off to long sleeps, which would
// miss the short gaps that an import leaves between its transactions.
int Database::wait_for_lock(void* self, int attempts) {
  constexpr int long_wait = 10'000;
  const StoreOptions& options = static_cast<Database*>(self)->options_;
  if (options.should_give_up && options.should_give_up(true)) return 0;
  if (attempts == long_wait && options.on_long_wait) options.on_long_wait();
  std::this_thread::sleep_for(std::chrono::microseconds(attempts < 4 * long_wait ? 400 : 2000));
  return 1;
}

Query Database::query(std::string_view sql) {
  auto found = statements_.find(sql);
  try {
    if (found == statements_.end()) {
      found = statements_.try_emplace(std::string(sql), *connection_, std::string(sql)).first;
    }
  } catch (const SQLite::Exception& error) {
    fail(error.getErrorCode(), error.what());
  }
  return {*this, found->second};
}

void Database::execute(const std::string& sql) {
  const int code = connection_->tryExec(sql);
  if (code != SQLITE_OK) fail(code, connection_->getErrorMsg());
}

void Database::try_to_execute(const std::string& sql) {
  sqlite3_busy_handler(connection_->getHandle(), nullptr, nullptr);
  const int code = connection_->tryExec(sql);
  sqlite3_busy_handler(connection_->getHandle(), wait_for_lock, this);
  if (code != SQLITE_OK && code != SQLITE_BUSY) fail(code, sqlite3_errstr(code));
}

std::int64_t Database::number(std::string_view sql) {
  Query row = query(sql);
  return row.run() ? row.number(0) : 0;
}

std::string Database::header() {
  // Through SQLite's own handle: closing another on this file would drop the process's locks.
  sqlite3_file* file = nullptr;
  sqlite3_file_control(connection_->getHandle(), "main", SQLITE_FCNTL_FILE_POINTER,
                       static_cast<void*>(&file));
  sqlite3_int64 size = 0;
  if (file == nullptr || file->pMethods == nullptr) return {};
  if (file->pMethods->xFileSize(file, &size) != SQLITE_OK) fail(SQLITE_IOERR, "");
  // SQLite reports a file of one byte as empty.
  std::error_code ignored;
  if (size == 0 && std::filesystem::file_size(name_, ignored) != 1) return {};
  std::string bytes(100, '\0');
  const int code = file->pMethods->xRead(file, bytes.data(), static_cast<int>(bytes.size()), 0);
  if (code != SQLITE_OK && code != SQLITE_IOERR_SHORT_READ) fail(code, "");
  return bytes;
}

void Database::salvage() { execute("PRAGMA writable_schema = ON; PRAGMA query_only = ON"); }

void Database::copy_to(Database& target) {
  try {
    SQLite::Backup backup(*target.connection_, *connection_);
    if (const int code = backup.executeStep(); code != SQLITE_DONE)
      fail(code, sqlite3_errstr(code));
  } catch (const SQLite::Exception& error) {
    (error.getErrorCode() == SQLITE_CORRUPT ? *this : target)
        .fail(error.getErrorCode(), error.what());
  }
}

bool Database::in_transaction() const {
  return sqlite3_get_autocommit(connection_->getHandle()) == 0;
}

void Database::fail(int code, std::string_view detail) const {
  const int primary = code & 0xFF;
  // The SQL is fixed and tested, so a missing table or a broken constraint also means damage.
  if (primary == SQLITE_CORRUPT || primary == SQLITE_NOTADB || primary == SQLITE_ERROR ||
      primary == SQLITE_CONSTRAINT || primary == SQLITE_TOOBIG || primary == SQLITE_MISMATCH) {
    throw Damage(fmt::format("{} is damaged: {}", printable(name_), printable(detail)));
  }
  throw StorageError(
      fmt::format("{}: {}", printable(name_),
                  plain_words(primary, sqlite3_system_errno(connection_->getHandle()), detail)));
}

Transaction::Transaction(Database& database, Purpose purpose)
    : database_(database), is_open_(!database.in_transaction()) {
  // A writer takes its lock at once: one that began by reading could not wait for it later.
  if (is_open_) database_.query(purpose == write ? "BEGIN IMMEDIATE" : "BEGIN").run();
}

Transaction::~Transaction() {
  try {
    if (is_open_ && database_.in_transaction()) database_.query("ROLLBACK").run();
  } catch (const StorageError&) {
    // The journal remains, and the next connection finishes the rollback.
    is_open_ = false;
  }
}

void Transaction::commit() {
  if (is_open_) database_.query("COMMIT").run();
  is_open_ = false;
}

}  // namespace boardlog
