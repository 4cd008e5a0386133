#pragma once

#include "cli/app/game_writer.hpp"
#include "cli/args/options.hpp"

namespace boardlog::cli {

/// The options that say how and where games are written, after the command's own.
std::vector<Option> with_output(app::Output& output, std::string& file,
                                std::vector<Option> options);

/// Says what the output needs of a book of openings; or ends the command, if it cannot be written.
app::BookUse check_output(const app::Output& output, const std::string& file);

}  // namespace boardlog::cli
