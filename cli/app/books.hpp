#pragma once

// Books of openings, from their files.

#include <memory>

#include "engine/query/openings.hpp"

namespace boardlog::app {

/// With no files, that of $BOARDLOG_OPENINGS or of pgn-extract; null if there is neither. Reading a
/// book would take longer than all the rest of `show`, so the last is kept in the user's cache
/// folder, where that can be written.
Result<std::shared_ptr<const OpeningBook>> read_book(const std::vector<std::string>& files);

}  // namespace boardlog::app
