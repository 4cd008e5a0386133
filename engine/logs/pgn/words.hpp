#pragma once

// Cutting the movetext of PGN and PDN into words.

#include <cstddef>
#include <string_view>

namespace boardlog {

/// The length of the word that begins the text: a move with its marks, a result or a sign.
/// A word holds spaces only around the separators of numbered squares, as in "11 - 16".
std::size_t word_length(std::string_view text);

/// As "F5" is.
constexpr bool is_capital_square(std::string_view word) {
  return word.size() == 2 && word[0] >= 'A' && word[0] <= 'H' && word[1] >= '1' && word[1] <= '8';
}

/// The length of a result that follows a move with no space, as in "Qxf7#1-0"; else 0.
std::size_t glued_result_length(std::string_view word);

/// Whether the N that ends a move marks a novelty, rather than a pawn's promotion.
bool ends_with_novelty(std::string_view move);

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
