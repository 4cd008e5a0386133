#pragma once

#include "cli/app/recording.hpp"
#include "cli/terminal/console.hpp"
#include "storage/editing.hpp"

namespace boardlog::cli {

/// Reports the warnings, and prints only the new version.
Exit print_version(const Result<app::Recorded>& outcome);

/// Says how many games were changed and how to undo that; or for a dry run, which would be.
Exit print_change(const Result<BulkChange>& outcome, std::string_view format);

}  // namespace boardlog::cli
