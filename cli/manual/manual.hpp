#pragma once

// The manual page and the shell completions, made at build time from the commands' own
// descriptions.

#include <string>
#include <string_view>
#include <vector>

#include "cli/terminal/commands.hpp"
#include "cli/terminal/session.hpp"

namespace boardlog::cli {

/// A command's options, only to be read: what they would write into is gone.
inline Parameters options_of(const Declaration& entry) {
  return Session().parameters_of(entry, *entry.make());
}
inline Parameters shared_options() { return Session().shared_parameters(); }

/// "--move,--ply" as a list.
std::vector<std::string_view> names_of(const Parameter& option);

std::string manual_page();
std::string bash_completion();
std::string zsh_completion();

}  // namespace boardlog::cli
