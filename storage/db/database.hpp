#pragma once

// The one place that talks to SQLiteCpp, and turns its errors into `StorageError`.

#include <concepts>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include "storage/model/store_options.hpp"
#include "storage/model/types.hpp"

namespace boardlog {

class Database;

/// A statement in use. Going out of scope resets it, so that no lock outlives its reader.
/// Text is bound as a blob, to be cast by the SQL, and empty text as NULL.
class Query {
 public:
  Query(Database& database, SQLite::Statement& statement)
      : database_(database), statement_(statement) {}
  Query(const Query&) = delete;
  Query(Query&&) = delete;
  Query& operator=(const Query&) = delete;
  Query& operator=(Query&&) = delete;
  ~Query() { statement_.tryReset(); }

  /// Starts again with these parameters, and steps to the first row. Text is not copied, so it
  /// must last until the rows have been read.
  template <class... Values>
  bool run(const Values&... values) {
    statement_.tryReset();
    [[maybe_unused]] int place = 0;
    (bind(++place, values), ...);
    return next();
  }
  /// Steps to the next row; false if there is none.
  bool next();

  template <class T = std::int64_t>
  [[nodiscard]] T number(int column) const {
    return static_cast<T>(statement_.getColumn(column).getInt64());
  }
  [[nodiscard]] int columns() const { return statement_.getColumnCount(); }
  [[nodiscard]] Database& database() const { return database_; }
  /// Valid until the next step.
  [[nodiscard]] std::string_view bytes(int column) const;

 private:
  void bind(int place, std::string_view bytes);
  template <class T>
    requires std::integral<T> || Counter<T>
  void bind(int place, T number) {
    statement_.bind(place, static_cast<std::int64_t>(number));
  }

  Database& database_;
  SQLite::Statement& statement_;
};

/// A connection. One thread may use it at a time.
class Database {
 public:
  /// `on_long_wait` is called when another process has kept this one waiting for some seconds.
  Database(const std::filesystem::path& file, bool may_create, StoreOptions options = {});
  static std::unique_ptr<Database> in_memory();

  /// The statement is prepared once and kept, so the same SQL cannot be in use twice at a time.
  Query query(std::string_view sql);
  void execute(const std::string& sql);
  /// Does nothing, at once, if another connection holds the lock that it needs.
  void try_to_execute(const std::string& sql);
  std::int64_t number(std::string_view sql);

  /// The first bytes of the file, read without taking a lock or recovering a journal.
  std::string header();
  /// Reads what can be read of a file whose schema is damaged, and refuses to write.
  void salvage();
  void copy_to(Database& target);

  [[nodiscard]] bool in_transaction() const;
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool hides_files() const { return options_.hides_files; }
  [[noreturn]] void fail(int code, std::string_view detail) const;

 private:
  static int wait_for_lock(void* self, int attempts);

  std::string name_;
  StoreOptions options_;
  std::unique_ptr<SQLite::Database> connection_;
  std::map<std::string, SQLite::Statement, std::less<>> statements_;
};

/// Rolls back unless it is committed. Inside another transaction it does nothing.
class Transaction {
 public:
  enum Purpose : std::uint8_t { read, write };

  Transaction(Database& database, Purpose purpose);
  Transaction(const Transaction&) = delete;
  Transaction(Transaction&&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  Transaction& operator=(Transaction&&) = delete;
  ~Transaction();

  void commit();

 private:
  Database& database_;
  bool is_open_;
};

}  // namespace boardlog
