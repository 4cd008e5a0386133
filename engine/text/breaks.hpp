#pragma once

// Which line ends of a comment its writer meant, and which only wrap it.

#include <cstdint>
#include <string>
#include <string_view>

namespace boardlog {

/// Whether the text begins with a list's mark and more words: "- a", "• a", "b) a" or "2. Then",
/// but not a move with its number.
bool opens_list_item(std::string_view text);

/// The words of the text, with "\n\n" between paragraphs, "\n" before each item of a list, and
/// otherwise one space between each two. Such text is left as it is.
std::string unwrapped(std::string_view text);

/// The words of the text, with "\n" for each line end between two, up to `most_in_a_row`, and
/// otherwise one space.
std::string with_tidy_lines(std::string_view text, std::uint64_t most_in_a_row = UINT64_MAX);

}  // namespace boardlog
