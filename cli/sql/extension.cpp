// What SQLite calls when it loads boardlog_sql.so.

#include "cli/sql/board.hpp"
#include "cli/sql/table.hpp"

SQLITE_EXTENSION_INIT1

extern "C" [[gnu::visibility("default")]] int sqlite3_boardlogsql_init(
    sqlite3* connection, char** message, const sqlite3_api_routines* routines) {
  using namespace boardlog::cli::sql;
  SQLITE_EXTENSION_INIT2(routines)
  constexpr int oldest = 3'038'000;
  if (sqlite3_libversion_number() < oldest) {
    *message = sqlite3_mprintf("boardlog needs SQLite 3.38 or later");
    return SQLITE_ERROR;
  }
  int code = SQLITE_OK;
  for (const TableKind* kind : {&positions_table, &matching_table, &reaching_table}) {
    if (code == SQLITE_OK) code = add_table(connection, *kind);
  }
  for (const int arguments : {2, 3}) {
    if (code == SQLITE_OK)
      code = sqlite3_create_function(connection, "board", arguments, SQLITE_UTF8 | SQLITE_INNOCUOUS,
                                     nullptr, give_board, nullptr, nullptr);
  }
  return code;
}
