#pragma once

// JSON Lines: a whole game of any kind to a line. docs/logs.md gives the fields.

#include <string>
#include <string_view>

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

void read_json_game(std::string_view line, WrittenGame& game);

void write_json_game(const Record& record, std::string& out);

}  // namespace boardlog
