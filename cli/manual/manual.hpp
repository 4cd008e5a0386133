#pragma once

// The manual page and the shell completions, made at build time from the commands' own
// descriptions.

#include <string>
#include <string_view>
#include <vector>

#include "cli/commands/all_commands.hpp"

namespace boardlog::cli {

/// A command's options, only to be read: what they would write into is gone.
inline std::vector<Option> options_of(const CommandEntry& entry) { return entry.make()->options(); }
inline std::vector<Option> shared_options() { return Context().options(); }

/// "--move,--ply" as a list.
std::vector<std::string_view> names_of(const Option& option);

std::string manual_page();
std::string bash_completion();
std::string zsh_completion();

}  // namespace boardlog::cli
