#pragma once

// Results that the standards lack: forfeits, arbiters' decisions and other ways to count.

#include <string_view>

#include "engine/core/outcome.hpp"

namespace boardlog {

/// What is known at a place in the main line.
struct PlaceInMoves {
  std::string_view result_tag;
  bool has_only_tags =
      false;  ///< No move, start or result, so a glyph would have nothing to judge.
  bool follows_a_number = false;  ///< A move is due.
  bool may_be_squares = false;    ///< "4-9" could be a move of this game.
  bool may_castle = false;        ///< And "0-0".
  std::string_view first_move = {};
};

/// The length of such a result, if it begins the text and ends the game; else 0. What is also a
/// move or a glyph, as "4-9" and "+/-" are, is a result only if the tag says the same.
std::size_t odd_result_length(std::string_view text, const PlaceInMoves& place);

/// Whether it is written as only a game with this first move writes its results, as "33-31" is.
bool is_own_result(std::string_view words, std::string_view move);

/// The win or draw that stands for a result in an export; `unknown` if none does.
Outcome standard_outcome(std::string_view result);

/// An export gives such a result as `ResultText`. True if the `Result` is still what it put there.
bool stands_in_for(std::string_view standard, std::string_view result_text);

}  // namespace boardlog
