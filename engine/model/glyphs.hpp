#pragma once

// Annotation glyphs: the signs that books print, and the numbers that PGN gives them.

#include <optional>
#include <string>
#include <string_view>

namespace boardlog {

/// The number, as text, of a sign such as "!?", "+-" or "±".
std::optional<std::string_view> glyph_number(std::string_view sign);

/// The sign for a glyph's number, or "$140" if it has none.
std::string glyph_sign(std::string_view number);

/// A move has one verdict, such as "!" or "??", and one judgement of its position, such as "+=".
enum class GlyphClass : char { verdict, judgement, other };
GlyphClass class_of_glyph(std::string_view number);

/// The length of the sign or run of "!" and "?" that ends a move such as "Nf3!?" or "e4±".
std::size_t glyph_suffix_length(std::string_view move);

}  // namespace boardlog
