#pragma once

#include <string>
#include <string_view>

#include "engine/logs/text_window.hpp"

namespace boardlog {

/// Whether iconv knows the name.
bool is_encoding(const std::string& name);

/// The refusal with which a source ends at once if its bytes are not text at all.
inline constexpr std::string_view not_text_message =
    "it is not a text file; if it is UTF-16, say so, as in --encoding utf-16le";

/// Turns bytes in the named encoding into UTF-8. Nothing is guessed: with no name they are UTF-8
/// already, unless a byte-order mark says UTF-16. A byte that is wrong for the encoding comes out
/// as one that is wrong for UTF-8, so that only its own game is refused.
TextSource decoded(TextSource bytes, const std::string& encoding);

/// Turns UTF-8 back into the named encoding.
std::string encoded(std::string_view text, const std::string& encoding);

}  // namespace boardlog
