#include "storage/db/derived_table.hpp"

#include <fmt/core.h>

#include "storage/db/bytes.hpp"

namespace boardlog {

std::optional<std::string> DerivedTable::get(std::int64_t key) const {
  std::optional<std::string> found;
  for_each(key, key, [&](std::int64_t row_key, auto data) {
    if (row_key == key) found = data;
  });
  return found;
}

bool DerivedTable::for_each(std::int64_t first, std::int64_t last, const Visitor& visit) const {
  try {
    Query rows =
        database_.query("SELECT key, data, checksum FROM " + name_ + " WHERE key BETWEEN ? AND ?");
    for (bool found = rows.run(first, last); found; found = rows.next()) {
      const std::string_view data = rows.bytes(1);
      const bool is_sound = checksum_of({rows.number(0)}, {name_, data}) == rows.number(2);
      visit(rows.number(0), is_sound ? std::optional(data) : std::nullopt);
    }
    return true;
  } catch (const Damage&) {
    return false;
  }
}

template <class... Values>
void DerivedTable::write(const std::string& sql, const Values&... values) const {
  try {
    database_.query(sql).run(values...);
  } catch (const Damage&) {
    if (!database_.in_transaction()) throw;
    create_if_missing();
    database_.query(sql).run(values...);
  }
}

void DerivedTable::put(std::int64_t key, std::string_view data) const {
  write("REPLACE INTO " + name_ + " VALUES (?, ?, ?)", key, data,
        checksum_of({key}, {name_, data}));
}

void DerivedTable::erase(std::int64_t first, std::int64_t last) const {
  write("DELETE FROM " + name_ + " WHERE key BETWEEN ? AND ?", first, last);
}

void DerivedTable::create_if_missing() const {
  database_.execute(fmt::format(
      "CREATE TABLE IF NOT EXISTS {} (key INTEGER PRIMARY KEY, data BLOB, checksum INTEGER)",
      name_));
}

}  // namespace boardlog
