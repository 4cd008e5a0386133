#pragma once

#include "engine/logs/validate.hpp"

namespace boardlog {

/// `validate`, taking the game's kind and piece letters as they are given.
Verdict validate_as_told(const WrittenGame& game, Record& record);

}  // namespace boardlog
