#pragma once

// The formats in which collections of games are kept. A game names its own in `GameInfo`.

#include <span>
#include <string>
#include <string_view>

#include "engine/logs/stream/encoding.hpp"
#include "engine/logs/written/written_game.hpp"

namespace boardlog {

struct ArchiveFormat {
  std::string_view name;  ///< In `export`, and as the ending of a file's name.
  void (*write)(const Record& record, std::string& out, std::string_view piece_letters) = nullptr;

  // PGN and PDN have neither of these: their games have no mark at the start, and are told from
  // contest logs and prose line by line.

  /// Where in the line a game begins, or `npos`. The line is the first of `text`.
  std::size_t (*find_start)(std::string_view text, std::size_t line_length) = nullptr;
  /// Reads the game that begins the text, even a faulty one, and gives its length. The text was
  /// decoded from `encoding`.
  std::size_t (*read)(std::string_view text, const Encoding& encoding, WrittenGame& game) = nullptr;
};

std::span<const ArchiveFormat> archive_formats();

}  // namespace boardlog
