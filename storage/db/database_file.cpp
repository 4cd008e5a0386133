#include <chrono>
#include <thread>

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Database.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "engine/text/unicode.hpp"
#include "storage/db/database.hpp"

namespace boardlog {
namespace {

constexpr std::string_view memory_name = ":memory:";

}  // namespace

/// Not SQLiteCpp's, which would count a reference for each column that is read.
class DatabaseFile::OwnStatement final : public Statement {
 public:
  OwnStatement(DatabaseFile& file, const std::string& sql) : file_(file) {
    expect_ok(
        sqlite3_prepare_v2(file.connection_->getHandle(), sql.c_str(), -1, &handle_, nullptr));
  }
  ~OwnStatement() override { sqlite3_finalize(handle_); }

  void reset() noexcept override {
    sqlite3_reset(handle_);
    is_done_ = false;
  }
  void bind(int place, std::int64_t number) override {
    expect_ok(sqlite3_bind_int64(handle_, place, number));
  }
  void bind(int place, std::string_view bytes) override {
    expect_ok(sqlite3_bind_blob64(handle_, place, bytes.empty() ? nullptr : bytes.data(),
                                  bytes.size(), SQLITE_STATIC));
  }
  bool step() override {
    // SQLite would begin again after the last row.
    if (is_done_) return false;
    const int code = sqlite3_step(handle_);
    is_done_ = code == SQLITE_DONE;
    if (code != SQLITE_ROW && !is_done_) expect_ok(code);
    return !is_done_;
  }
  [[nodiscard]] int columns() const override { return sqlite3_column_count(handle_); }
  [[nodiscard]] std::int64_t number(int column) const override {
    return sqlite3_column_int64(handle_, column);
  }
  [[nodiscard]] std::string_view bytes(int column) const override {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(handle_, column));
    if (data == nullptr) return "";
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(handle_, column))};
  }

 private:
  void expect_ok(int code) const {
    if (code != SQLITE_OK) file_.fail_with_errno(code, file_.connection_->getErrorMsg());
  }

  DatabaseFile& file_;
  sqlite3_stmt* handle_ = nullptr;
  bool is_done_ = false;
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
  return std::make_unique<OwnStatement>(*this, sql);
}

void DatabaseFile::fail_with_errno(int code, std::string_view detail) const {
  fail(code, detail, sqlite3_system_errno(connection_->getHandle()));
}

}  // namespace boardlog
