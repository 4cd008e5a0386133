#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/model/record.hpp"

namespace boardlog {

enum class LogFormat : std::uint8_t {
  contest,
  archive,  ///< PGN or PDN.
  json_lines,
  self_contained,  ///< One of `archive_formats` that has its own reader.
};

/// What is wrong with a game in a log.
struct Fault {
  std::string_view cause;  ///< Static text; refusals are counted under it.
  std::string message;
  std::size_t offset = 0;  ///< Where in the game's text.
  /// The move to blame, counted from 0.
  std::optional<std::size_t> move = std::nullopt;
  /// Whether the moves before the fault are still those of the game.
  bool spares_earlier_moves = false;
  Code code = Code::bad_log;
  std::size_t unwritten_passes = 0;  ///< Before that move. They count in its number.

  /// Of the move to blame, from 1.
  [[nodiscard]] std::size_t move_number() const { return move.value() + unwritten_passes + 1; }
};

struct WrittenMove {
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
  std::uint32_t number = 0;  ///< The move number written before it; 0 if there is none.
};

/// One game as its log has it, split into parts but not yet played.
struct WrittenGame {
  LogFormat format = LogFormat::archive;
  GameKind kind;
  bool kind_is_guessed = false;  ///< If it is illegal as that kind, `validate` tries the like ones.
  std::uint64_t number = 0;      ///< Within its file, from 1.
  std::uint64_t line = 0;        ///< On which it begins, from 1.
  std::string text;              ///< Verbatim. Empty if the game is past the size limit.

  std::vector<WrittenMove> moves;
  /// What `moves` point into where `text` has JSON's escapes, or other letters for the pieces.
  std::string decoded_moves;
  /// Where in the text each move is, if its `offset` cannot say.
  std::vector<std::uint32_t> move_places;
  /// The text as UTF-8, if it names an encoding of its own. Places and faults are then in this.
  std::string decoded_text;
  std::string piece_letters;  ///< Those letters; empty for English.
  Tags tags;
  Notes notes;
  std::string result;                ///< As written after the moves.
  std::optional<Side> opener;        ///< Who moves first, if a contest log says.
  std::optional<WrittenMove> count;  ///< Where a contest log gives its count, and that count.
  std::optional<std::string> start;  ///< A FEN.
  bool start_is_inferred = false;
  std::optional<Flaw> flaw;

  std::optional<Fault> fault;  ///< Found while reading; moves are played by `validate`.
  std::optional<std::size_t> brace_in_comment;  ///< Where a comment may have swallowed moves.
  std::vector<Fault> warnings;                  ///< Found while reading.
  bool forgives_last_move = false;              ///< An illegal one lost the game, and is no slip.
  bool has_variations = false;
  bool is_passed_over = false;              ///< Only its place, text and tags can be relied on.
  std::optional<std::size_t> unread_moves;  ///< Where they begin, if they were left for later.

  [[nodiscard]] std::string_view move_text(std::size_t index) const {
    const std::string& source = decoded_moves.empty() ? text : decoded_moves;
    return {source.data() + moves[index].offset, moves[index].size};
  }
  /// The same, with its own piece letters.
  [[nodiscard]] std::string_view move_as_written(std::size_t index) const {
    return piece_letters.empty()
               ? move_text(index)
               : std::string_view(text).substr(moves[index].offset, moves[index].size);
  }
  [[nodiscard]] std::size_t move_offset(std::size_t index) const {
    if (!move_places.empty()) return move_places[index];
    return format == LogFormat::json_lines ? 0 : moves[index].offset;
  }
  [[nodiscard]] std::string_view readable_text() const {
    return decoded_text.empty() ? text : decoded_text;
  }
  /// Keeps only the first fault.
  void fail(Fault found) {
    if (!fault) fault = std::move(found);
  }
  /// Makes it empty, but keeps its memory for the next game unless that is unusually much.
  void reset(LogFormat next_format);
};

/// `move 6 "d5 g2": the queen on d5 is frozen`
std::string reason_of(const WrittenGame& game, const Fault& fault);

/// The same for something that only looks wrong.
Warning warning_of(std::string_view file, const WrittenGame& game, const Fault& doubt);

/// The diagnostic, with its code and facts.
Refusal refusal_of(std::string_view file, const WrittenGame& game, const Fault& fault);

Fault bad_start(std::string message, std::size_t offset = 0);

/// The fault of a game of some other kind, which the log calls `name`.
Fault other_variant(std::string_view name, std::size_t offset);

/// The fault of a game that is past one of `limits`.
Fault over_limit(std::size_t limit, std::string_view what, std::size_t offset);

}  // namespace boardlog
