#pragma once

// FILTER as people type it. Some of it can be read only once the game and the database are known.

#include "storage/scan.hpp"

namespace boardlog::app {

struct Question {
  Selection selection = {};
  std::vector<std::string> reached = {};  ///< FENs.
  std::string line = {};
  std::string pattern = {};
  bool either_side = false;
  std::vector<std::string> books = {};  ///< Files or folders; with none, the usual book.
};

/// What an answer needs of a book of openings, beside what its filter does.
enum class BookUse : std::uint8_t { none, welcome, needed };

struct Asked {
  Selection selection;  ///< The end of the line, if there is one, is its last position to reach.
  std::vector<Refusal> warnings = {};
};

/// `store` may be null. A book that the question already has is kept.
Result<Asked> understand(Store* store, const Question& question, BookUse use = BookUse::none);

}  // namespace boardlog::app
