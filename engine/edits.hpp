#pragma once

// Edits to a game, as pure functions from one record to the next.

#include "engine/model/evaluation.hpp"
#include "engine/model/paths.hpp"

namespace boardlog {

/// What to add to the notes of one move. Empty text adds nothing, and nor does what it has already.
struct Remarks {
  std::string comment = {};
  std::string glyph = {};      ///< A sign such as "!?", or "$14". It replaces one of its class.
  std::string variation = {};  ///< An alternative to the move, as PGN writes one.
  std::string sequel = {};     ///< Moves that carry on the variation that this move ends.
  bool clear = false;          ///< First drop the notes that it has.
  /// First drop the comments with these words. Their clocks and evaluations stay.
  std::vector<std::string> dropped_comments = {};
  std::vector<std::string> dropped_glyphs = {};
  std::vector<std::string> arrows = {};  ///< Each as "Ge2e4". It replaces one on the same cells.
  std::vector<std::string> marks = {};   ///< Each as "Rf7".
  std::vector<std::string> dropped_arrows = {};
  std::vector<std::string> dropped_marks = {};
};

Result<Record> annotated(Record record, Address address, const Remarks& remarks);

/// Moves from the start, as people type them. "start" is the path with no move.
Result<Path> read_path(const Position& start, std::string_view text);
/// This and the edits below refuse a path that is not in the tree, with its first missing move.
Result<Address> address_of(const Record& record, std::span<const Move> path);

/// Adds a line with its notes and variations. Moves that are there are shared. With `stays_aside`,
/// moves beyond the end of the main line become a variation.
Result<Record> branched(const Record& record, std::span<const Move> from, std::string_view movetext,
                        bool stays_aside = false);
/// Makes the path the beginning of the main line, or moves its line up by one place.
Result<Record> promoted(const Record& record, std::span<const Move> path,
                        bool by_one_place = false);
/// Deletes the path's last move, and all that follows it.
Result<Record> pruned(const Record& record, std::span<const Move> path);
/// The game that consists of the path, with the notes along it.
Result<Record> cut_at(const Record& record, std::span<const Move> path);

/// Changes move `number`, counted from 1. The later moves stay as they are written, and all must
/// still be legal. A variation that can no longer be played becomes a comment. The verdict on the
/// old move is dropped, and so are the evaluations from there on.
Result<Record> with_move_replaced(Record record, std::size_t number, std::string_view move);

/// The tags that no longer hold once a game has more moves.
inline constexpr std::array tags_about_the_end{"PlyCount", "FinalFEN"};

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
