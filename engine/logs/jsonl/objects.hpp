#pragma once

// Finding the games in JSON, whether they stand a line each, spread over lines, or in a list.

#include <cstddef>
#include <string_view>

namespace boardlog {

/// The length of the object that begins the text, with a line end that follows it. One that is cut
/// off ends with the last line that could belong to it.
std::size_t json_object_length(std::string_view text);

/// The length of the "[" or "," before an object, or of the "]" after one; else 0.
std::size_t json_punctuation_length(std::string_view text, bool is_after_object);

}  // namespace boardlog
