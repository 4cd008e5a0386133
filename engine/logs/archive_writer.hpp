#pragma once

#include <string>

#include "engine/model/record.hpp"

namespace boardlog {

/// Appends the game in its own archive format, which is one of `archive_formats`.
/// `piece_letters` are from `piece_letters_of`, or empty for English.
void write_archive_game(const Record& record, std::string& out,
                        std::string_view piece_letters = {});

}  // namespace boardlog
