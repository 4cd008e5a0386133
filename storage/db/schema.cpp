#include "storage/db/schema.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "storage/db/migrations.hpp"

namespace boardlog {
namespace {

struct SchemaObject {
  std::string name;
  std::string type;
  std::string table;
  std::string sql;
  bool operator==(const SchemaObject&) const = default;
};

/// In the order of their making.
std::vector<SchemaObject> objects_of(Database& database) {
  std::vector<SchemaObject> objects;
  Query rows = database.query("SELECT name, type, tbl_name, sql FROM sqlite_schema ORDER BY rowid");
  const auto text = [&](int column) { return std::string(rows.bytes(column)); };
  for (bool found = rows.run(); found; found = rows.next())
    objects.push_back({text(0), text(1), text(2), text(3)});
  return objects;
}

/// What the migrations make, up to the file's own format.
std::vector<SchemaObject> proper_objects(Database& database) {
  return objects_of(*empty_database(format_of(database)));
}

bool has_sound_pages(Database& database, const std::string& table) {
  try {
    Query verdict = database.query(fmt::format("PRAGMA quick_check({})", table));
    return verdict.run() && verdict.bytes(0) == "ok";
  } catch (const Damage&) {
    return false;
  }
}

}  // namespace

bool holds_events(std::string_view name) {
  return name == "origins" || name == "start_events" || name == "change_events" ||
         name == "amendments" || name == "commands" || name.starts_with("sqlite_");
}

std::vector<std::string> altered_objects(Database& database) {
  const std::vector<SchemaObject> actual = objects_of(database);
  std::vector<std::string> names;
  for (const SchemaObject& object : proper_objects(database)) {
    if (std::ranges::count(actual, object) == 0) names.push_back(object.name);
  }
  return names;
}

void restore_schema(Database& database) {
  const std::vector<std::string> altered = altered_objects(database);
  std::vector<SchemaObject> broken = proper_objects(database);
  std::erase_if(broken, [&](const SchemaObject& object) {
    if (holds_events(object.name)) return true;
    return std::ranges::count(altered, object.name) == 0 &&
           (object.type != "table" || has_sound_pages(database, object.name));
  });
  if (broken.empty()) return;

  // Forgotten rather than dropped, since dropping a damaged table could free pages of the events.
  Transaction transaction(database, Transaction::write);
  database.execute("PRAGMA writable_schema = ON");
  for (const SchemaObject& object : broken)
    database.query("DELETE FROM sqlite_schema WHERE name = CAST(? AS TEXT)").run(object.name);
  database.execute("PRAGMA writable_schema = RESET");
  for (const SchemaObject& object : broken) database.execute(object.sql);
  transaction.commit();
  database.execute("VACUUM");
}

}  // namespace boardlog
