#pragma once

// Books of openings, from their files.

#include <memory>

#include "engine/query/openings.hpp"

namespace boardlog::cli {

/// The files that were named; with none, that of $BOARDLOG_OPENINGS or of pgn-extract, if any.
std::vector<std::string> book_files(const std::vector<std::string>& named);

/// The book in `book_files`; null if there are none. Reading a book would take longer than all the
/// rest of `show`, so the last is kept in the user's cache folder, where that can be written.
std::shared_ptr<const OpeningBook> read_book(const std::vector<std::string>& files);

}  // namespace boardlog::cli
