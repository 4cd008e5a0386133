#pragma once

// A table of the extension is a plain cursor, and this makes a virtual table of it. Each has the
// columns game_id and number first, and gives its rows in their order.

#include <limits>
#include <span>

#include "cli/sql/host.hpp"

namespace boardlog::cli::sql {

/// Both ends are included. SQLite tests each row again, so it may be too wide.
struct Bounds {
  std::int64_t least = 0;
  std::int64_t most = std::numeric_limits<std::int64_t>::max();
};

/// What a query wants of a table.
struct Wanted {
  Bounds games = {};
  Bounds numbers = {};
  std::vector<std::optional<std::string>> arguments = {};  ///< Those that were given, or NULL.
};

class Cursor {
 public:
  Cursor() = default;
  Cursor(const Cursor&) = delete;
  Cursor& operator=(const Cursor&) = delete;
  virtual ~Cursor() = default;

  /// Goes to the first row. In a join it is called again for each row of the outer table.
  virtual void start(const Wanted& wanted) = 0;
  virtual void advance() = 0;
  [[nodiscard]] virtual bool is_at_end() const = 0;
  [[nodiscard]] virtual GameId game_id() const = 0;
  [[nodiscard]] virtual std::size_t number() const = 0;
  /// One of the further columns, counted from 0.
  virtual void give(int /*column*/, sqlite3_context* /*result*/) {}
};

struct TableKind {
  const char* name;
  std::span<const std::string_view> columns;    ///< The further ones, as in CREATE TABLE.
  std::span<const std::string_view> arguments;  ///< The first is required.
  double rows;                                  ///< A guess, for SQLite's planner.
  std::unique_ptr<Cursor> (*open)(HostArchive& archive);
};

/// The kind must outlive the connection. Gives one of SQLite's codes.
int add_table(sqlite3* connection, const TableKind& kind);

extern const TableKind positions_table;
extern const TableKind matching_table;
extern const TableKind reaching_table;

}  // namespace boardlog::cli::sql
