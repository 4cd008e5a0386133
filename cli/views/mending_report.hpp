#pragma once

#include <string>

#include "engine/recover.hpp"
#include "engine/repair.hpp"

namespace boardlog::cli {

/// A board that shows what each square of the start can hold.
std::string text_of(const Recovery& recovery);
/// The readings, and how far they can be trusted.
std::string text_of(const Repair& found);

}  // namespace boardlog::cli
