#pragma once

#include <memory>
#include <variant>

#include "cli/args/command.hpp"

namespace boardlog::cli {

/// The command that the arguments name, with its options taken. For help, the version or wrong
/// usage, it prints what is due and gives the exit status instead.
std::variant<std::unique_ptr<Command>, Exit> parse(int argc, const char* const* argv,
                                                   std::span<const CommandEntry* const> commands,
                                                   Context& context);

}  // namespace boardlog::cli
