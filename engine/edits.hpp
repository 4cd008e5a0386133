#pragma once

// Edits to a game, as pure functions from one record to the next.

#include "engine/model/evaluation.hpp"
#include "engine/model/move_tree.hpp"

namespace boardlog {

/// What to add to the notes of one move. Empty text adds nothing.
struct Remarks {
  std::string comment = {};
  std::string glyph = {};      ///< A sign such as "!?", or a number such as "$14".
  std::string variation = {};  ///< An alternative to the move, as PGN writes one.
  std::string sequel = {};     ///< Moves that carry on the variation that this move ends.
  bool clear = false;          ///< First drop the notes that it has.
  /// First drop the comments with these words. Their clocks and evaluations stay.
  std::vector<std::string> dropped_comments = {};
};

Result<Record> annotated(Record record, Address address, const Remarks& remarks);

/// Changes move `number`, counted from 1. The later moves stay as they are written, and all must
/// still be legal. A variation that can no longer be played becomes a comment. What an analysis
/// wrote from that move on is dropped.
Result<Record> with_move_replaced(Record record, std::size_t number, std::string_view move);

/// Adds the tags and notes that only `copy` has. Its moves must be the first of `record`'s. Another
/// value of a tag gets a numbered key, and the text that a partial copy could not play, a comment.
Result<Record> merged(Record record, const Record& copy);
/// The same for each in turn. Once a game has all the tags that it may, more become comments.
Result<Record> merged(Record record, std::span<const Record> copies);

/// Whose evaluation counts on a move that came with one. The other is not deleted.
enum class Precedence : std::uint8_t { record, engine };

/// Writes an evaluation after each move, and marks the moves that lose winning chances. There must
/// be one for each position. What an earlier call wrote is replaced, and all else is kept.
Record with_analysis(Record record, std::span<const Evaluation> evaluations,
                     Precedence precedence = Precedence::record);
/// Drops what `with_analysis` wrote on move `first` and after it, but no other word of a comment.
Record without_analysis(Record record, std::size_t first);

}  // namespace boardlog
