#pragma once

#include <string>
#include <string_view>

namespace boardlog::cli {

/// Writes the text to a new temporary file, and gives its name.
std::string write_draft(std::string_view text, std::string_view extension);

/// Opens the file in $VISUAL, or else $EDITOR, and waits. False if that fails.
bool run_editor(const std::string& file);

}  // namespace boardlog::cli
