#pragma once

#include <string>
#include <string_view>

#include "engine/logs/stream/text_window.hpp"

namespace boardlog {

/// Whether iconv knows the name.
bool is_encoding(const std::string& name);

/// Turns bytes in the named encoding into UTF-8. Nothing is guessed: with no name they are UTF-8
/// already, unless a byte-order mark says UTF-16. A byte that is wrong for the encoding comes out
/// as one that is wrong for UTF-8, so that only its own game is refused. Bytes that are no
/// text at all end the source at once, with `Code::bad_encoding`.
TextSource decoded(TextSource bytes, const std::string& encoding);

/// Turns UTF-8 back into the named encoding.
std::string encoded(std::string_view text, const std::string& encoding);

}  // namespace boardlog
