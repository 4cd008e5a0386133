#pragma once

// Access to SQLite, whose errors become `StorageError` here.

#include <concepts>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "storage/model/store_options.hpp"
#include "storage/model/types.hpp"

namespace SQLite {  // NOLINT(readability-identifier-naming)
class Database;
}

namespace boardlog {

class Database;

/// A prepared statement, of whichever copy of SQLite holds the connection.
class Statement {
 public:
  Statement() = default;
  Statement(const Statement&) = delete;
  Statement& operator=(const Statement&) = delete;
  virtual ~Statement() = default;

  virtual void reset() noexcept = 0;
  virtual void bind(int place, std::int64_t number) = 0;
  /// As a blob that is not copied; as NULL if it is empty.
  virtual void bind(int place, std::string_view bytes) = 0;
  /// False if there is no further row.
  virtual bool step() = 0;
  [[nodiscard]] virtual int columns() const = 0;
  [[nodiscard]] virtual std::int64_t number(int column) const = 0;
  [[nodiscard]] virtual std::string_view bytes(int column) const = 0;
};

/// A statement in use. Going out of scope resets it, so that no lock outlives its reader.
/// Text is bound as a blob, to be cast by the SQL, and empty text as NULL.
class Query {
 public:
  Query(Database& database, Statement& statement) : database_(database), statement_(statement) {}
  Query(const Query&) = delete;
  Query(Query&&) = delete;
  Query& operator=(const Query&) = delete;
  Query& operator=(Query&&) = delete;
  ~Query() { statement_.reset(); }

  /// Starts again with these parameters, and steps to the first row. Text is not copied, so it
  /// must last until the rows have been read.
  template <class... Values>
  bool run(const Values&... values) {
    statement_.reset();
    [[maybe_unused]] int place = 0;
    (bind(++place, values), ...);
    return next();
  }
  /// Steps to the next row; false if there is none.
  bool next() { return statement_.step(); }

  template <class T = std::int64_t>
  [[nodiscard]] T number(int column) const {
    return static_cast<T>(statement_.number(column));
  }
  [[nodiscard]] int columns() const { return statement_.columns(); }
  [[nodiscard]] Database& database() const { return database_; }
  /// Valid until the next step.
  [[nodiscard]] std::string_view bytes(int column) const { return statement_.bytes(column); }

 private:
  void bind(int place, std::string_view bytes) { statement_.bind(place, bytes); }
  template <class T>
    requires std::integral<T> || Counter<T>
  void bind(int place, T number) {
    statement_.bind(place, static_cast<std::int64_t>(number));
  }

  Database& database_;
  Statement& statement_;
};

/// A connection. One thread may use it at a time. The SQLite extension has a kind of its own,
/// which borrows its host's.
class Database {
 public:
  explicit Database(std::string name) : name_(std::move(name)) {}
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  virtual ~Database() = default;

  /// The statement is prepared once and kept, so the same SQL cannot be in use twice at a time.
  Query query(std::string_view sql);
  std::int64_t number(std::string_view sql);
  virtual void execute(const std::string& sql) = 0;

  [[nodiscard]] virtual bool in_transaction() const = 0;
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] virtual bool hides_files() const { return false; }
  /// `code` is one of SQLite's, and `system_error` an errno or 0.
  [[noreturn]] void fail(int code, std::string_view detail, int system_error = 0) const;

 protected:
  virtual std::unique_ptr<Statement> prepare(const std::string& sql) = 0;
  /// A connection can be closed only after this.
  void drop_statements() { statements_.clear(); }

 private:
  std::string name_;
  std::map<std::string, std::unique_ptr<Statement>, std::less<>> statements_;
};

/// A connection of our own, and the one place that talks to SQLiteCpp.
class DatabaseFile final : public Database {
 public:
  DatabaseFile(const std::filesystem::path& file, bool may_create, StoreOptions options = {});
  ~DatabaseFile() override;
  static std::unique_ptr<DatabaseFile> in_memory();

  void execute(const std::string& sql) override;
  /// Does nothing, at once, if another connection holds the lock that it needs.
  void try_to_execute(const std::string& sql);

  [[nodiscard]] bool hides_files() const override { return options_.hides_files; }

  /// The first bytes of the file, read without taking a lock or recovering a journal.
  std::string header();
  /// Reads what can be read of a file whose schema is damaged, and refuses to write.
  void salvage();
  void copy_to(DatabaseFile& target);

  [[nodiscard]] bool in_transaction() const override;

 private:
  class OwnStatement;

  std::unique_ptr<Statement> prepare(const std::string& sql) override;
  [[noreturn]] void fail_with_errno(int code, std::string_view detail) const;
  static int wait_for_lock(void* self, int attempts);

  StoreOptions options_;
  std::unique_ptr<SQLite::Database> connection_;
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
