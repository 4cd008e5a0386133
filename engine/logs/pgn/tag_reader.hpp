#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/tags.hpp"

namespace boardlog {

/// Takes a tag as programs write it, with no escapes or extra spaces. Otherwise it takes nothing.
std::optional<Tag> take_plain_tag(std::string_view& text);

/// Takes the `[Key "value"]` that begins the text. Quotes and backslashes inside the value may be
/// escaped or bare. The value may point into `scratch`. Its parts may stand on several lines.
std::optional<Tag> take_tag(std::string_view& text, std::string& scratch);

}  // namespace boardlog
