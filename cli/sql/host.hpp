#pragma once

// The program that has loaded the extension. Two copies of SQLite in one process would drop each
// other's file locks, so every call goes to the host's, through the macros of sqlite3ext.h.

#include <sqlite3ext.h>

#include "storage/events/edition.hpp"

SQLITE_EXTENSION_INIT3

namespace boardlog::cli::sql {

/// The host's connection. It holds a read lock for as long as it lives, and so sees one moment.
class HostDatabase final : public Database {
 public:
  explicit HostDatabase(sqlite3* connection);

  /// Refused, since the extension only reads.
  void execute(const std::string& sql) override;
  [[nodiscard]] bool in_transaction() const override { return true; }

 private:
  std::unique_ptr<Statement> prepare(const std::string& sql) override;

  sqlite3* connection_;
  std::unique_ptr<Statement> lock_;
};

/// The games behind a connection. It must be gone before the host closes that.
struct HostArchive {
  explicit HostArchive(sqlite3* connection) : database(connection) {}

  HostDatabase database;
  Edition edition{database};
};

/// Nothing for NULL. It lasts until the value changes.
std::optional<std::string_view> text_in(sqlite3_value* value);
void give_text(sqlite3_context* result, std::string_view text);

/// The exception that is being handled, in words, for `sqlite3_free`. None may reach the host.
char* present_error() noexcept;

}  // namespace boardlog::cli::sql
