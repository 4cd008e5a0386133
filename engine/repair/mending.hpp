#pragma once

#include <optional>

#include "engine/repair.hpp"
#include "engine/repair/line.hpp"

namespace boardlog {

/// Makes the changes, and validates the result as an import would. Nothing if that refuses it.
std::optional<Reading> make_reading(const WrittenGame& game, const Changes& changes, bool tied);

}  // namespace boardlog
