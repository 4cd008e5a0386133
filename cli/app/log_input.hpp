#pragma once

#include <functional>
#include <string>

#include "engine/logs/log_reader.hpp"
#include "engine/logs/stream/encoding.hpp"

namespace boardlog::app {

/// A file of logs, for the use cases that need no database.
struct LogFile {
  std::string path = "-";  ///< "-" is standard input.
  std::string encoding = {};
  std::optional<GameKind> game = {};  ///< Every log is read as this game.
  std::string piece_letters = {};
};

/// Is given a game and the name of its file. A refusal stops the reading.
using LogVisitor = std::function<Result<void>(const std::string& file, const WrittenGame& game)>;

/// Refuses a file that cannot be read to its end, or that has no game.
/// `on_encoding` learns the encoding of each part before its text is read.
Result<void> for_each_log(const LogFile& file, ReadOptions options, const LogVisitor& visit,
                          const std::function<void(const Encoding&)>& on_encoding = nullptr);

}  // namespace boardlog::app
