#pragma once

// The table of games that `list` and `search` print for people.

#include <string>
#include <string_view>

#include "storage/types.hpp"

namespace boardlog::cli {

/// `count_title` heads the column that each row's `count` fills.
std::string table_heading(std::string_view count_title);
std::string table_row(const StoredGame& game, std::size_t count);

}  // namespace boardlog::cli
