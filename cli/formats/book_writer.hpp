#pragma once

// A page to print, with no script: each game in full, with diagrams.

#include <string>

#include "engine/model/record.hpp"

namespace boardlog::cli {

std::string book_beginning();
std::string book_chapter(const Record& record);
inline constexpr std::string_view book_ending = "</body>\n</html>\n";

}  // namespace boardlog::cli
