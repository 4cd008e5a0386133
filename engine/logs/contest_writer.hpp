#pragma once

#include <string>

#include "engine/model/record.hpp"

namespace boardlog {

/// Appends the game as its contest's log: the count, then a move to a line.
void write_contest_log(const Record& record, std::string& out);

}  // namespace boardlog
