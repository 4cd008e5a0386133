#include "cli/sql/table.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "cli/system/refused.hpp"

namespace boardlog::cli::sql {
namespace {

constexpr int key_columns = 2;

struct VirtualTable : sqlite3_vtab {
  sqlite3* connection;
  const TableKind& kind;

  [[nodiscard]] int first_argument() const {
    return key_columns + static_cast<int>(kind.columns.size());
  }
};

struct VirtualCursor : sqlite3_vtab_cursor {
  std::unique_ptr<HostArchive> archive;
  std::unique_ptr<Cursor> rows;
  Wanted wanted = {};
};

// SQLite hands back the objects that it was given, as their bases.
// NOLINTBEGIN(cppcoreguidelines-pro-type-static-cast-downcast)
VirtualTable& own(sqlite3_vtab* table) { return *static_cast<VirtualTable*>(table); }
VirtualCursor& own(sqlite3_vtab_cursor* cursor) { return *static_cast<VirtualCursor*>(cursor); }
// NOLINTEND(cppcoreguidelines-pro-type-static-cast-downcast)

template <class Work>
int guarded(char*& message, Work work) noexcept {
  try {
    work();
    return SQLITE_OK;
  } catch (...) {
    sqlite3_free(std::exchange(message, present_error()));
    return SQLITE_ERROR;
  }
}

int connect_table(sqlite3* connection, void* given, int /*count*/, const char* const* /*words*/,
                  sqlite3_vtab** table, char** message) {
  return guarded(*message, [&] {
    const auto& kind = *static_cast<const TableKind*>(given);
    std::string schema = "CREATE TABLE x(game_id INTEGER, number INTEGER";
    for (const std::string_view column : kind.columns) schema += fmt::format(", {}", column);
    for (const std::string_view name : kind.arguments) schema += fmt::format(", {} HIDDEN", name);
    if (sqlite3_declare_vtab(connection, (schema + ')').c_str()) != SQLITE_OK)
      throw std::runtime_error(sqlite3_errmsg(connection));
    sqlite3_vtab_config(connection, SQLITE_VTAB_INNOCUOUS);
    *table = new VirtualTable{{}, connection, kind};
  });
}

/// '=', '<' or '>'; nothing for a comparison that sets no bound.
std::optional<char> sign_of(unsigned char comparison) {
  switch (comparison) {
    case SQLITE_INDEX_CONSTRAINT_EQ:
      return '=';
    case SQLITE_INDEX_CONSTRAINT_LT:
    case SQLITE_INDEX_CONSTRAINT_LE:
      return '<';
    case SQLITE_INDEX_CONSTRAINT_GT:
    case SQLITE_INDEX_CONSTRAINT_GE:
      return '>';
    default:
      return std::nullopt;
  }
}

bool is_in_own_order(const sqlite3_index_info& info) {
  int column = 0;
  return std::ranges::all_of(
      std::span(info.aOrderBy, static_cast<std::size_t>(info.nOrderBy)), [&](const auto& term) {
        return column < key_columns && term.iColumn == column++ && term.desc == 0;
      });
}

/// The plan has two letters for each value that `start` will get: its column, and its sign.
int plan(sqlite3_vtab* base, sqlite3_index_info* info) {
  const VirtualTable& table = own(base);
  std::string steps;
  bool must_wait = false;
  double rows = table.kind.rows;
  const int code = guarded(base->zErrMsg, [&] {
    for (int n = 0; n < info->nConstraint; ++n) {
      const auto& constraint = info->aConstraint[n];
      const int column = constraint.iColumn;
      const std::optional<char> sign = sign_of(constraint.op);
      const bool is_argument = column >= table.first_argument() && sign == '=';
      if (!sign || column < 0 || (column >= key_columns && !is_argument)) continue;
      must_wait = must_wait || (is_argument && constraint.usable == 0);
      if (constraint.usable == 0) continue;
      steps += {static_cast<char>('A' + column), *sign};
      info->aConstraintUsage[n].argvIndex = static_cast<int>(steps.size() / 2);
      if (column == 0) rows /= sign == '=' ? 100'000 : 4;
    }
    info->idxStr = sqlite3_mprintf("%s", steps.c_str());
    if (info->idxStr == nullptr) throw std::bad_alloc();
    info->needToFreeIdxStr = 1;
  });
  info->estimatedRows = std::max(std::llround(rows), 1LL);
  info->estimatedCost = 10 * static_cast<double>(info->estimatedRows);
  info->orderByConsumed = is_in_own_order(*info) ? 1 : 0;
  return code == SQLITE_OK && must_wait ? SQLITE_CONSTRAINT : code;
}

void narrow(Bounds& bounds, char sign, sqlite3_value* value) {
  const int type = sqlite3_value_numeric_type(value);
  if (type != SQLITE_INTEGER && type != SQLITE_FLOAT) {
    // In SQL all numbers are less than any text, and nothing compares with NULL.
    if (type == SQLITE_NULL || sign != '<') bounds.most = -1;
    return;
  }
  const std::int64_t number = sqlite3_value_int64(value);
  if (sign != '<') bounds.least = std::max(bounds.least, number);
  if (sign != '>') bounds.most = std::min(bounds.most, number);
}

Wanted wanted_by(const VirtualTable& table, std::string_view steps,
                 std::span<sqlite3_value*> values) {
  Wanted wanted;
  bool has_first = table.kind.arguments.empty();
  for (sqlite3_value* value : values) {
    const int column = steps[0] - 'A';
    if (column < key_columns) {
      narrow(column == 0 ? wanted.games : wanted.numbers, steps[1], value);
    } else {
      const auto place = static_cast<std::size_t>(column - table.first_argument());
      wanted.arguments.resize(std::max(wanted.arguments.size(), place + 1));
      wanted.arguments[place] = text_in(value);
      has_first = has_first || place == 0;
    }
    steps.remove_prefix(2);
  }
  if (!has_first) misuse(fmt::format("{} needs a {}", table.kind.name, table.kind.arguments[0]));
  return wanted;
}

int open_cursor(sqlite3_vtab* table, sqlite3_vtab_cursor** cursor) {
  return guarded(table->zErrMsg, [&] {
    auto archive = std::make_unique<HostArchive>(own(table).connection);
    auto rows = own(table).kind.open(*archive);
    *cursor = new VirtualCursor{{}, std::move(archive), std::move(rows)};
  });
}

int start(sqlite3_vtab_cursor* cursor, int /*plan*/, const char* steps, int count,
          sqlite3_value** values) {
  return guarded(cursor->pVtab->zErrMsg, [&] {
    own(cursor).wanted =
        wanted_by(own(cursor->pVtab), steps, {values, static_cast<std::size_t>(count)});
    own(cursor).rows->start(own(cursor).wanted);
  });
}

int give(sqlite3_vtab_cursor* base, sqlite3_context* result, int column) {
  VirtualCursor& cursor = own(base);
  const int argument = column - own(base->pVtab).first_argument();
  return guarded(base->pVtab->zErrMsg, [&] {
    if (column == 0) return sqlite3_result_int64(result, number_of(cursor.rows->game_id()));
    if (column == 1)
      return sqlite3_result_int64(result, static_cast<std::int64_t>(cursor.rows->number()));
    if (argument < 0) return cursor.rows->give(column - key_columns, result);
    if (argument >= std::ssize(cursor.wanted.arguments)) return;
    if (const auto& text = cursor.wanted.arguments[static_cast<std::size_t>(argument)])
      give_text(result, *text);
  });
}

/// SQLite tells rows apart by it, when it looks up each side of an OR.
int give_row_id(sqlite3_vtab_cursor* cursor, sqlite3_int64* id) {
  constexpr std::int64_t numbers_in_a_game = 1 << 20;
  const Cursor& rows = *own(cursor).rows;
  *id = number_of(rows.game_id()) * numbers_in_a_game + static_cast<std::int64_t>(rows.number());
  return SQLITE_OK;
}

template <class Base>
int discard(Base* object) {
  delete &own(object);
  return SQLITE_OK;
}

/// With no `xCreate`, a table is there in every database without being made.
constexpr sqlite3_module table_module{
    .xConnect = connect_table,
    .xBestIndex = plan,
    .xDisconnect = discard<sqlite3_vtab>,
    .xOpen = open_cursor,
    .xClose = discard<sqlite3_vtab_cursor>,
    .xFilter = start,
    .xNext =
        [](sqlite3_vtab_cursor* cursor) {
          return guarded(cursor->pVtab->zErrMsg, [&] { own(cursor).rows->advance(); });
        },
    .xEof = [](sqlite3_vtab_cursor* cursor) { return own(cursor).rows->is_at_end() ? 1 : 0; },
    .xColumn = give,
    .xRowid = give_row_id};

}  // namespace

int add_table(sqlite3* connection, const TableKind& kind) {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): it is only handed back to
  // `connect_table`.
  return sqlite3_create_module(connection, kind.name, &table_module, const_cast<TableKind*>(&kind));
}

}  // namespace boardlog::cli::sql
