#include "tests/support/scratch.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

#include "engine/logs/json_lines.hpp"

namespace boardlog::testing {

std::string read_file(const std::filesystem::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
}

Scratch::Scratch() {
  std::string name = std::filesystem::temp_directory_path() / "boardlog-test-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) throw std::runtime_error("no temporary folder");
  folder_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::permissions(folder_, std::filesystem::perms::owner_all, ignored);
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view bytes) {
  write_file(folder_ / name, bytes);
  return path(name);
}

ImportReport Scratch::import(Store& store, std::string_view text, const ImportOptions& options) {
  return import_files(store, std::vector{write("input", text)}, options);
}

std::vector<std::string> Scratch::sql(const std::string& statements) {
  const SQLite::Database connection(folder_ / "boardlog.db",
                                    SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  std::vector<std::string> rows;
  const auto add_row = [](void* out, int count, char** values, char** /*names*/) {
    std::string& row = static_cast<std::vector<std::string>*>(out)->emplace_back();
    for (int n = 0; n < count; ++n)
      row.append(n > 0 ? "|" : "").append(values[n] != nullptr ? values[n] : "");
    return 0;
  };
  connection.check(
      sqlite3_exec(connection.getHandle(), statements.c_str(), add_row, &rows, nullptr));
  return rows;
}

std::string random_archive(std::size_t games, std::size_t most_moves, std::uint64_t seed) {
  constexpr std::array results{"1-0", "0-1", "1/2-1/2", "*"};
  Random random(seed);
  std::string text;
  for (std::size_t n = 0; n < games; ++n) {
    Record record = random_game(random.pick(GameKind::all()), 1 + random.below(most_moves), random);
    record.tags = {{"Round", std::to_string(seed) + "." + std::to_string(n)},
                   {"White", "Player " + std::to_string(random.below(30))},
                   {"Black", "Ørn " + std::to_string(random.below(30))},
                   {"Result", random.pick(results)}};
    // Such notes are stored packed.
    if (n % 3 == 0) record.notes.add({1, Note::Kind::comment, "[%clk 0:03:00]"});
    write_json_game(record, text);
  }
  return text;
}

std::vector<Record> all_records(Store& store, const Selection& selection) {
  std::vector<Record> records;
  const Omissions omissions = scan(
      store, selection, [](const StoredGame&, std::string&) { return true; },
      [&](const StoredGame& game, std::string_view) { records.push_back(game.record); });
  if (!omissions.damaged.empty()) throw Damage(omissions.damaged.front());
  return records;
}

Version append(Store& store, GameId id, const std::vector<std::string>& moves) {
  const auto version = store.append(id, moves);
  if (!version) throw std::invalid_argument(version.error().message);
  return *version;
}

}  // namespace boardlog::testing
