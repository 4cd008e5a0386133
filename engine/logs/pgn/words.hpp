#pragma once

// Cutting the movetext of PGN and PDN into words.

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace boardlog {

/// The bytes of which ordinary moves are made. The reader's fast path takes runs of them.
inline constexpr auto is_move_byte = [] {
  std::array<bool, 256> table{};
  for (const char c : std::string_view("abcdefghx0123456789KQRBNO+#=-")) {
    table[static_cast<unsigned char>(c)] = true;
  }
  return table;
}();

/// The length of the word that begins the text: a move with its marks, a result or a sign.
/// A word holds spaces only around the separators of numbered squares, as in "11 - 16".
std::size_t word_length(std::string_view text);

/// Takes the dots after a move number, and says how many; an ellipsis counts as three.
std::size_t take_dots(std::string_view& text);

struct CommentEnd {
  std::size_t length = 0;  ///< Through the closing brace, or up to the next game if there is none.
  bool is_closed = false;
  bool has_open_brace = false;
};

/// Finds the end of the `{comment}` that begins the text.
CommentEnd find_comment_end(std::string_view text);

}  // namespace boardlog
