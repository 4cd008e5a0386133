#pragma once

// The rows of `origins` and `start_events`: how each is laid out, checksummed, written and read
// back.

#include <optional>
#include <string>
#include <string_view>

#include "storage/db/database.hpp"
#include "storage/events/change_rows.hpp"
#include "storage/model/event.hpp"

namespace boardlog {

/// What games that arrived together have in common.
struct Origin {
  std::int64_t id = 0;
  GameKind kind;
  std::string file;
  std::int64_t time = 0;
  std::string tag_keys;
};

void insert_origin(Database& database, const Origin& origin);
/// Throws `Damage` if it is missing or altered.
Origin read_origin(Database& database, std::int64_t id);
/// The kinds of which the database has, or has had, a game.
std::vector<GameKind> read_kinds(Database& database);

/// A row of `start_events`. The texts point into a record, a buffer or the current row of a query.
struct StartRow {
  GameId id{};
  Seq seq{};
  std::int64_t origin = 0;
  std::int64_t line = 0;
  std::string_view start;
  bool inferred = false;
  std::int64_t length = 0;
  std::string_view moves;
  std::string_view tag_values;
  std::string_view notes;
  std::string_view flaw;
  std::string_view rest;

  struct Buffers {
    std::string start;
    std::string moves;
    std::string notes;
  };

  /// The row for a record, still without its place in the database.
  static StartRow of(const Record& record, Buffers& buffers);
  void to_record(GameKind kind, std::string_view tag_keys, Record& record) const;
  [[nodiscard]] std::size_t size() const {
    return moves.size() + tag_values.size() + notes.size() + rest.size();
  }
};

void insert_start(Database& database, const StartRow& row);
/// Takes two IDs, and gives the rows from one to the other.
Query start_selector(Database& database);
/// The query's current row; nothing if it fails its checksum.
std::optional<StartRow> start_row_of(const Query& selector);

}  // namespace boardlog
