#pragma once

// The table of games that `list` and `search` print .

#include <string>
#include <string_view>

#include "storage/model/types.hpp"

namespace boardlog::cli {

/// `count_title` heads the column that each row's `count` fills.
std::string table_heading(std::string_view count_title);
std::string table_row(const StoredGame& game, std::size_t count);

inline constexpr std::string_view csv_table_heading =
    "id,game,moves,version,white,black,result,date,event,site,round,file\n";
std::string csv_table_row(const StoredGame& game);

}  // namespace boardlog::cli
