#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/model/record.hpp"

namespace boardlog {

inline constexpr std::string_view csv_heading = "id,move,played,fen\n";

/// Appends a row for each position of the game, the start included.
void write_csv_game(std::int64_t id, const Record& record, std::string& out);

}  // namespace boardlog
