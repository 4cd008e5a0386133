#pragma once

#include "cli/args/command.hpp"

namespace boardlog::cli {

/// In the order in which the help lists them.
std::span<const CommandEntry* const> all_commands();

}  // namespace boardlog::cli
