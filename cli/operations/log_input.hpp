#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/logs/log_reader.hpp"
#include "storage/input_file.hpp"

namespace boardlog::cli {

/// A file of logs, for the operations that need no database.
struct LogFile {
  std::string path = "-";  ///< "-" is standard input.
  std::string encoding = {};
  std::optional<GameKind> game = {};  ///< Every log is read as this game.
  std::string piece_letters = {};
  std::optional<std::string> text = {};  ///< Stands in for the file.

  [[nodiscard]] std::string name() const;
};

/// Visits each part of a zip or tar file, or the one of any other. Refuses a file that fails.
void for_each_part(const LogFile& file, const std::function<void(const InputFile::Part&)>& visit,
                   InputFile::Testing testing = InputFile::Testing::first);

/// Is given a game and the name of its file.
using LogVisitor = std::function<void(const std::string& file, const WrittenGame& game)>;

/// Refuses a file that cannot be read to its end, or that has no game.
/// `on_encoding` learns the encoding of each part before its text is read.
void for_each_log(const LogFile& file, ReadOptions options, const LogVisitor& visit,
                  const std::function<void(const Encoding&)>& on_encoding = nullptr);

}  // namespace boardlog::cli
