#pragma once

#include <cstdint>
#include <string_view>

namespace boardlog {

/// LF, CR LF and a lone CR each end a line.
std::uint64_t count_line_ends(std::string_view text);

/// Removes and returns the first line; its line end is removed too.
std::string_view take_line(std::string_view& text);

/// The length of the blank at the start of the text: a space of any kind, a byte-order mark, or
/// the Ctrl-Z with which DOS ended files. 0 if there is none.
std::size_t blank_length(std::string_view text);
std::string_view skip_blanks(std::string_view text);

}  // namespace boardlog
