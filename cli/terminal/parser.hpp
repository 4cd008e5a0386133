#pragma once

#include <variant>

#include "cli/terminal/session.hpp"

namespace boardlog::cli {

/// The operation that the words ask for, with its parameters set; or the exit status, if they asked
/// for help or were wrong.
std::variant<std::unique_ptr<AnyOperation>, Exit> parse(int argc, const char* const* argv,
                                                        Session& session);

}  // namespace boardlog::cli
