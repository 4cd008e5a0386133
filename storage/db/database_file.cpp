#include <chrono>
#include <thread>

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "engine/text/unicode.hpp"
#include "storage/db/database.hpp"

namespace boardlog {
namespace {

constexpr std::string_view memory_name = ":memory:";

}  // namespace

class DatabaseFile::OwnStatement final : public Statement {
 public:
  OwnStatement(DatabaseFile& file, const std::string& sql)
      : file_(file), statement_(*file.connection_, sql) {}

  void reset() noexcept override { statement_.tryReset(); }
  void bind(int place, std::int64_t number) override { statement_.bind(place, number); }
  void bind(int place, std::string_view bytes) override {
    statement_.bindNoCopy(place, bytes.empty() ? nullptr : bytes.data(),
                          static_cast<int>(bytes.size()));
  }
  bool step() override {
    const int code = statement_.tryExecuteStep();
    if (code != SQLITE_ROW && code != SQLITE_DONE)
      file_.fail_with_errno(code, statement_.getErrorMsg());
    return code == SQLITE_ROW;
  }
  [[nodiscard]] int columns() const override { return statement_.getColumnCount(); }
  [[nodiscard]] std::int64_t number(int column) const override {
    return statement_.getColumn(column).getInt64();
  }
  [[nodiscard]] std::string_view bytes(int column) const override {
    const SQLite::Column value = statement_.getColumn(column);
    const auto* data = static_cast<const char*>(value.getBlob());
    return data == nullptr ? ""
                           : std::string_view(data, static_cast<std::size_t>(value.getBytes()));
  }

 private:
  DatabaseFile& file_;
  SQLite::Statement statement_;
};

DatabaseFile::DatabaseFile(const std::filesystem::path& file, bool may_create, StoreOptions options)
    : Database(file.string()), options_(std::move(options)) {
  // A relative name could be taken for a URI. SQLite falls back to reading where it cannot write.
  const std::string path =
      file.empty() ? std::string(memory_name) : std::filesystem::absolute(file).string();
  const int flags =
      SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (may_create ? SQLITE_OPEN_CREATE : 0);
  // A device such as /dev/null would take every write, and keep none.
  if (std::error_code ignored; std::filesystem::is_other(file, ignored))
    throw StorageError(printable(name()) + " is not a regular file, so it cannot be a database");
  try {
    connection_ = std::make_unique<SQLite::Database>(path, flags);
  } catch (const SQLite::Exception& error) {
    throw StorageError(fmt::format("{}: {}", printable(name()), error.what()));
  }
  sqlite3_busy_handler(connection_->getHandle(), wait_for_lock, this);
  if (!options_.should_give_up) return;
  constexpr int steps_between_asking = 200;
  sqlite3_progress_handler(
      connection_->getHandle(), steps_between_asking,
      [](void* self) {
        return static_cast<DatabaseFile*>(self)->options_.should_give_up(false) ? 1 : 0;
      },
      this);
}

DatabaseFile::~DatabaseFile() { drop_statements(); }

std::unique_ptr<DatabaseFile> DatabaseFile::in_memory() {
  return std::make_unique<DatabaseFile>("", true);
}

// Tries often, for as long as it is let. SQLite's own handler backs off to long sleeps, which would
// miss the short gaps that an import leaves between its transactions.
int DatabaseFile::wait_for_lock(void* self, int attempts) {
  constexpr int long_wait = 10'000;
  const StoreOptions& options = static_cast<DatabaseFile*>(self)->options_;
  if (options.should_give_up && options.should_give_up(true)) return 0;
  if (attempts == long_wait && options.on_long_wait) options.on_long_wait();
  std::this_thread::sleep_for(std::chrono::microseconds(attempts < 4 * long_wait ? 400 : 2000));
  return 1;
}

void DatabaseFile::execute(const std::string& sql) {
  const int code = connection_->tryExec(sql);
  if (code != SQLITE_OK) fail_with_errno(code, connection_->getErrorMsg());
}

void DatabaseFile::try_to_execute(const std::string& sql) {
  sqlite3_busy_handler(connection_->getHandle(), nullptr, nullptr);
  const int code = connection_->tryExec(sql);
  sqlite3_busy_handler(connection_->getHandle(), wait_for_lock, this);
  if (code != SQLITE_OK && code != SQLITE_BUSY) fail_with_errno(code, sqlite3_errstr(code));
}

std::string DatabaseFile::header() {
  // Through SQLite's own handle: closing another on this file would drop the process's locks.
  sqlite3_file* file = nullptr;
  sqlite3_file_control(connection_->getHandle(), "main", SQLITE_FCNTL_FILE_POINTER,
                       static_cast<void*>(&file));
  sqlite3_int64 size = 0;
  if (file == nullptr || file->pMethods == nullptr) return {};
  if (file->pMethods->xFileSize(file, &size) != SQLITE_OK) fail_with_errno(SQLITE_IOERR, "");
  // SQLite reports a file of one byte as empty.
  std::error_code ignored;
  if (size == 0 && std::filesystem::file_size(name(), ignored) != 1) return {};
  std::string bytes(100, '\0');
  const int code = file->pMethods->xRead(file, bytes.data(), static_cast<int>(bytes.size()), 0);
  if (code != SQLITE_OK && code != SQLITE_IOERR_SHORT_READ) fail_with_errno(code, "");
  return bytes;
}

void DatabaseFile::salvage() { execute("PRAGMA writable_schema = ON; PRAGMA query_only = ON"); }

void DatabaseFile::copy_to(DatabaseFile& target) {
  try {
    SQLite::Backup backup(*target.connection_, *connection_);
    if (const int code = backup.executeStep(); code != SQLITE_DONE)
      fail_with_errno(code, sqlite3_errstr(code));
  } catch (const SQLite::Exception& error) {
    (error.getErrorCode() == SQLITE_CORRUPT ? *this : target)
        .fail_with_errno(error.getErrorCode(), error.what());
  }
}

bool DatabaseFile::in_transaction() const {
  return sqlite3_get_autocommit(connection_->getHandle()) == 0;
}

std::unique_ptr<Statement> DatabaseFile::prepare(const std::string& sql) {
  try {
    return std::make_unique<OwnStatement>(*this, sql);
  } catch (const SQLite::Exception& error) {
    fail_with_errno(error.getErrorCode(), error.what());
  }
}

void DatabaseFile::fail_with_errno(int code, std::string_view detail) const {
  fail(code, detail, sqlite3_system_errno(connection_->getHandle()));
}

}  // namespace boardlog
