#pragma once

#include "engine/logs/log_reader.hpp"

namespace boardlog {

/// Tells whether a file was caught while its last game was being written. A cut can leave a legal
/// game, as "O-O" of "O-O-O" does, so only the result after the moves shows that there was none.
class CutFinder {
 public:
  enum class Ending : std::uint8_t {
    whole,
    at_a_line_end,  ///< It has no result after its moves, and more may be coming.
    within_a_line,  ///< The same, where that is all but sure.
    unusable,
  };

  /// `options` are those of the file's reader.
  explicit CutFinder(ReadOptions options = {}) : options_(std::move(options)) {}

  /// Is given each game as the reader returns it. It leaves only what is sure of one that is cut.
  Ending settle(WrittenGame& game, const LogReader& reader);

 private:
  [[nodiscard]] bool is_whole_by_habit(const WrittenGame& game, std::string_view text) const;

  ReadOptions options_;
  /// The last tag of the game before, if that had no result either.
  std::optional<std::string> habit_;
};

}  // namespace boardlog
