#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace boardlog {

/// U+2028, which stands for a line break where there can be none, as in a tag.
inline constexpr std::string_view line_separator = "\u2028";

bool all_ascii(std::string_view text);

/// Whether the bytes are UTF-8 with no NUL.
bool is_text(std::string_view text);

/// A form in which texts that differ only in letter case are equal.
std::string fold_case(std::string_view text);

/// The same without accents, and with plain dashes and spaces: "Đurić" is "duric".
std::string fold_accents(std::string_view text);
/// The text with control characters and stray bytes made visible, so a terminal only shows it.
std::string printable(std::string_view text);

/// The start of the text, printable and short enough to quote in a message.
std::string excerpt(std::string_view text);

/// The terminal columns that printable text takes.
std::size_t display_width(std::string_view text);

/// Printable text, cut or padded to take exactly `width` columns.
std::string fit(std::string_view text, std::size_t width);
void append_fitted(std::string_view text, std::size_t width, std::string& line);

/// The length of the no-break space, byte-order mark or other such blank that begins the text.
std::size_t wide_space_length(std::string_view text);

/// Undoes what word processors do to notation: dashes, spaces, quotes and signs become ASCII.
std::string plain_notation(std::string_view text);

/// With `to` for each `from`.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// The words of the text, with one space between each two.
std::string single_spaced(std::string_view text);

}  // namespace boardlog
