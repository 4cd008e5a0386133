#pragma once

// What passes from stage to stage of an import.

#include <string>
#include <vector>

#include "engine/logs/written/written_game.hpp"
#include "storage/import.hpp"

namespace boardlog {

/// A refusal or a warning, which waits to be told in its turn.
struct Notice {
  std::variant<RefusedText, Warning> news;
  std::string_view cause = {};
  bool may_be_mended = false;

  [[nodiscard]] const RefusedText* refused() const { return std::get_if<RefusedText>(&news); }
};

struct KeptGame {
  std::uint64_t place = 0;  ///< Among all the games of the input, from 1.
  std::uint64_t line = 0;
  std::size_t notices = 0;  ///< How many of the batch's are about it, or about earlier games.
  bool is_partial = false;
};

struct BatchFile {
  std::string name;
  Encoding encoding;
  std::uint64_t games_before = 0;  ///< In all the input.
  std::size_t end = 0;             ///< The place in the batch after its last game.
};

/// Some games of one file, or of several small ones. For an update it is always one.
struct ImportBatch {
  // From the reader.
  std::vector<BatchFile> files;
  std::vector<WrittenGame> games;  ///< Their memory is reused.
  std::size_t count = 0;           ///< How many of `games` are in use.
  std::optional<Notice> file_notice;
  std::uint64_t cut_game = 0;  ///< For an update, the place of one that ends within a line.
  // Of all the input so far, with the games that were passed over.
  std::uint64_t bytes_read = 0;
  std::uint64_t games_read = 0;
  std::uint64_t last_line = 0;

  // From validation.
  std::vector<KeptGame> kept;
  std::vector<std::string> kept_texts;  ///< Only for an update.
  std::vector<Notice> notices;
};

}  // namespace boardlog
