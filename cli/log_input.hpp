#pragma once

#include <functional>
#include <string>

#include "engine/logs/log_reader.hpp"

namespace boardlog::cli {

using GameVisitor = std::function<void(const std::string& file, const WrittenGame& game)>;

/// Visits each game of a file, for the commands that use no database. "-" is standard input.
/// Refuses a file that cannot be read to its end, or that has no game.
void for_each_written_game(const std::string& path, const std::string& encoding,
                           const ReadOptions& options, const GameVisitor& visit);

/// Likewise, but refuses a file that has several.
void with_only_game(const std::string& path, const std::string& encoding,
                    const ReadOptions& options, const GameVisitor& visit);

}  // namespace boardlog::cli
