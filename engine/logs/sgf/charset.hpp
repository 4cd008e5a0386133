#pragma once

#include "engine/logs/sgf/syntax.hpp"
#include "engine/logs/stream/encoding.hpp"

namespace boardlog::sgf {

struct Parsed {
  Tree tree;
  std::size_t length = 0;  ///< Of the game, in the text that was given.
};

/// Parses the game that begins the text in the encoding that its CA names. That counts for less
/// than a byte-order mark, but for more than the encoding which the user gave, if the text fits it.
/// Where the text must be decoded again, the tree points into the game's `decoded_text`.
Parsed parse_in_own_encoding(std::string_view text, const Encoding& given, WrittenGame& game);

}  // namespace boardlog::sgf
