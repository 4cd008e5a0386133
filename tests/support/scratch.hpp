#pragma once

// Files and databases for a test.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "storage/import.hpp"
#include "storage/scan.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {

inline const std::filesystem::path source_dir = BOARDLOG_SOURCE_DIR;

std::string read_file(const std::filesystem::path& file);
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// A folder that lasts as long as this does.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] std::string path(std::string_view name) const { return folder_ / name; }
  [[nodiscard]] std::string database() const { return path("boardlog.db"); }
  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view bytes);
  ImportReport import(Store& store, std::string_view text, const ImportOptions& options = {});
  /// Runs SQL on the database, as the sqlite3 shell would, and gives a line for each row.
  std::vector<std::string> sql(const std::string& statements);

 private:
  std::filesystem::path folder_;
};

/// Distinct random games of every kind, with players and results, as JSON Lines.
std::string random_archive(std::size_t games, std::size_t most_moves, std::uint64_t seed = 1);

/// Throws if a game is damaged.
std::vector<Record> all_records(Store& store, const Selection& selection = {});

Version append(Store& store, GameId id, const std::vector<std::string>& moves);

}  // namespace boardlog::testing
