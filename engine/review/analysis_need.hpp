#pragma once

#include "engine/model/record.hpp"

namespace boardlog {

/// Whether a game has nothing to be reviewed by, or has grown or changed since it was analysed.
bool needs_analysis(const Record& record);

}  // namespace boardlog
