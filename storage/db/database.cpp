#include "storage/db/database.hpp"

#include <system_error>

#include <fmt/core.h>
#include <sqlite3.h>

#include "engine/core/supervisor.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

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

void tell_supervisor_of_lock(bool is_taken) {
  if (Supervisor* supervisor = Supervisor::current()) supervisor->note_lock(is_taken);
}

}  // namespace

Query Database::query(std::string_view sql) {
  auto found = statements_.find(sql);
  if (found == statements_.end()) found = statements_.emplace(sql, prepare(std::string(sql))).first;
  return {*this, *found->second};
}

std::int64_t Database::number(std::string_view sql) {
  Query row = query(sql);
  return row.run() ? row.number(0) : 0;
}

void Database::fail(int code, std::string_view detail, int system_error) const {
  const int primary = code & 0xFF;
  // The SQL is fixed and tested, so a missing table or a broken constraint also means damage.
  if (primary == SQLITE_CORRUPT || primary == SQLITE_NOTADB || primary == SQLITE_ERROR ||
      primary == SQLITE_CONSTRAINT || primary == SQLITE_TOOBIG || primary == SQLITE_MISMATCH) {
    throw Damage(fmt::format("{} is damaged: {}", printable(name_), printable(detail)));
  }
  throw StorageError(
      fmt::format("{}: {}", printable(name_), plain_words(primary, system_error, detail)));
}

Transaction::Transaction(Database& database, Purpose purpose)
    : database_(database), is_open_(!database.in_transaction()) {
  if (!is_open_) return;
  // A writer takes its lock at once: one that began by reading could not wait for it later.
  database_.query(purpose == write ? "BEGIN IMMEDIATE" : "BEGIN").run();
  tell_supervisor_of_lock(true);
}

Transaction::~Transaction() {
  if (is_open_) tell_supervisor_of_lock(false);
  try {
    if (is_open_ && database_.in_transaction()) database_.query("ROLLBACK").run();
  } catch (const StorageError&) {
    // The journal remains, and the next connection finishes the rollback.
    is_open_ = false;
  }
}

void Transaction::commit() {
  if (!is_open_) return;
  database_.query("COMMIT").run();
  tell_supervisor_of_lock(false);
  is_open_ = false;
}

}  // namespace boardlog
