#pragma once

#include <string>

#include "engine/model/record.hpp"

namespace boardlog {

/// "Move 3 of 9: 2. Nf3", or "Start". `before` is the position before that move, if there is one.
std::string caption_of(const Record& record, std::size_t move, const Position& before);

}  // namespace boardlog
