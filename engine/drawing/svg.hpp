#pragma once

#include <string>
#include <string_view>

#include "engine/core/picture.hpp"

namespace boardlog {

/// Text made safe to stand in XML or HTML.
std::string escape_markup(std::string_view text);

/// A picture in a file of its own, with a heading above the board and a caption below it.
std::string svg_document(const Picture& picture, std::string_view heading, std::string_view caption,
                         bool flipped = false);

}  // namespace boardlog
