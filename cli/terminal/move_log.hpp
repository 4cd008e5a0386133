#pragma once

#include "cli/app/browsing.hpp"

namespace boardlog::cli {

/// A game's tags and moves for people: what each move did, and its notes.
void print_log(const app::LogView& log);

}  // namespace boardlog::cli
