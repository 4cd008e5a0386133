#pragma once

// A table of openings, as a spreadsheet saves it.

#include <functional>
#include <string>
#include <string_view>

#include "engine/model/record.hpp"

namespace boardlog {

/// Whether one of the first rows names the columns `eco`, `name` and `pgn`, with tabs, commas or
/// semicolons between. The rows above it are titles.
bool is_opening_table(std::string_view text);

using OpeningRowVisitor =
    std::function<void(const Position& last, const std::string& eco, const std::string& name)>;

/// Plays each row's moves. A refusal names the file and the line.
Result<void> read_opening_table(const std::string& file, std::string_view text,
                                const OpeningRowVisitor& visit);

}  // namespace boardlog
