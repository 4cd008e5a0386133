#include "cli/sql/host.hpp"

#include "cli/system/refused.hpp"
#include "engine/text/unicode.hpp"
#include "storage/db/migrations.hpp"

namespace boardlog::cli::sql {
namespace {

class HostStatement final : public Statement {
 public:
  HostStatement(const Database& database, sqlite3* connection, const std::string& sql)
      : database_(database), connection_(connection) {
    check(sqlite3_prepare_v2(connection, sql.c_str(), -1, &statement_, nullptr));
  }
  ~HostStatement() override { sqlite3_finalize(statement_); }

  void reset() noexcept override { sqlite3_reset(statement_); }
  void bind(int place, std::int64_t number) override {
    check(sqlite3_bind_int64(statement_, place, number));
  }
  void bind(int place, std::string_view bytes) override {
    check(sqlite3_bind_blob64(statement_, place, bytes.empty() ? nullptr : bytes.data(),
                              bytes.size(), SQLITE_STATIC));
  }
  bool step() override { return check(sqlite3_step(statement_)) == SQLITE_ROW; }
  [[nodiscard]] int columns() const override { return sqlite3_column_count(statement_); }
  [[nodiscard]] std::int64_t number(int column) const override {
    return sqlite3_column_int64(statement_, column);
  }
  [[nodiscard]] std::string_view bytes(int column) const override {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    if (data == nullptr) return "";
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
  }

 private:
  int check(int code) {
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE)
      database_.fail(code, sqlite3_errmsg(connection_));
    return code;
  }

  const Database& database_;
  sqlite3* connection_;
  sqlite3_stmt* statement_ = nullptr;
};

std::string name_of_main(sqlite3* connection) {
  const char* file = sqlite3_db_filename(connection, "main");
  return file == nullptr || *file == '\0' ? "the main database" : file;
}

/// A message names a parameter as ‹game›, which here is an argument.
std::string with_arguments_named(std::string_view message) {
  return replaced(message, "‹game›", "a second argument");
}

}  // namespace

HostDatabase::HostDatabase(sqlite3* connection)
    : Database(name_of_main(connection)),
      connection_(connection),
      lock_(prepare("SELECT 1 FROM main.sqlite_master")) {
  lock_->step();
  require_own_format(*this);
}

void HostDatabase::execute(const std::string& /*sql*/) {
  throw StorageError("the extension only reads");
}

std::unique_ptr<Statement> HostDatabase::prepare(const std::string& sql) {
  return std::make_unique<HostStatement>(*this, connection_, sql);
}

std::optional<std::string_view> text_in(sqlite3_value* value) {
  const void* text = sqlite3_value_text(value);
  if (text == nullptr) return std::nullopt;
  return std::string_view(static_cast<const char*>(text),
                          static_cast<std::size_t>(sqlite3_value_bytes(value)));
}

void give_text(sqlite3_context* result, std::string_view text) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how SQLite spells "copy it".
  sqlite3_result_text64(result, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

char* present_error() noexcept {
  try {
    try {
      throw;
    } catch (const Refused& refused) {
      throw std::runtime_error(with_arguments_named(refused.refusal.message));
    }
  } catch (const std::exception& error) {
    return sqlite3_mprintf("%s", error.what());
  }
}

}  // namespace boardlog::cli::sql
