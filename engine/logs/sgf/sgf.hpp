#pragma once

// The Smart Game Format, versions 1 to 4, as an `ArchiveFormat`. docs/logs.md says what becomes of
// each property.

#include "engine/logs/stream/encoding.hpp"
#include "engine/logs/written/written_game.hpp"

namespace boardlog::sgf {

std::size_t find_start(std::string_view text, std::size_t line_length);
std::size_t read_game(std::string_view text, const Encoding& encoding, WrittenGame& game);
void write_game(const Record& record, std::string& out, std::string_view piece_letters);

}  // namespace boardlog::sgf
