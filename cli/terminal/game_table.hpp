#pragma once

// The table of games that `list` and `search` print.

#include "engine/query/openings.hpp"
#include "storage/model/types.hpp"

namespace boardlog::cli {

/// `count_title` heads the column that each row's `count` fills.
std::string table_heading(std::string_view count_title);
/// `book` may be null.
std::string table_row(const StoredGame& game, std::size_t count, const OpeningBook* book);

inline constexpr std::string_view csv_table_heading =
    "id,game,moves,version,white,black,result,date,event,site,round,file\n";
std::string csv_table_row(const StoredGame& game);

}  // namespace boardlog::cli
