#pragma once

#include <vector>

#include "cli/operations/declaration.hpp"

namespace boardlog::cli {

/// The operations that have a command, in the order of the help.
std::vector<Declaration> all_commands();

// These two need the terminal itself. Each is in the file of its name.
Declaration view_command();
Declaration serve_command();

}  // namespace boardlog::cli
