#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "engine/logs/stream/encoding.hpp"
#include "engine/logs/stream/text_window.hpp"
#include "engine/logs/written/kind_guesser.hpp"
#include "engine/logs/written/piece_letters.hpp"
#include "engine/logs/written/written_game.hpp"

namespace boardlog {

struct ReadOptions {
  std::optional<GameKind> game = std::nullopt;  ///< Every log is read as this game.
  /// Taken for a PGN or PDN game whose content leaves doubt.
  std::optional<GameKind> likely_game = std::nullopt;
  bool marks_gaps = false;  ///< "??" standing alone is always an unreadable move.
  /// Is given all the text that belongs to no game, in order.
  std::function<void(std::string_view)> on_other_text = nullptr;
  std::string piece_letters = {};  ///< From `piece_letters_of`; empty for English.
  /// A game whose tags fail this is `is_passed_over`, and is read only as far as to find its end.
  std::function<bool(const Tags&)> wants = nullptr;
  /// The moves of plain games are left for `finish_reading`, which any thread can call.
  bool leaves_moves = false;
  /// That from which the text was decoded. A game that it has garbled is given a fault.
  Encoding encoding = {};
};

/// Reads the moves that `ReadOptions::leaves_moves` left, if it left any.
void finish_reading(WrittenGame& game);

/// The game whose archives have this name's extension, as in "club.pdn.gz".
std::optional<GameKind> game_by_extension(std::string_view file_name);

/// The refusal of a file in which a reader found nothing.
Refusal no_game_found();

/// Finds the games in a stream of text, one after another. The format is told afresh for each, so
/// a file may mix them, and may have titles and prose between them.
class LogReader {
 public:
  explicit LogReader(TextSource source, ReadOptions options = {})
      : window_(std::move(source)), options_(std::move(options)) {}

  /// False at the end. A game that cannot be read is returned too, with its fault.
  bool next(WrittenGame& game);

  [[nodiscard]] std::uint64_t games_read() const { return games_read_; }
  /// The text after the last game that was returned, if the end of the stream is in sight.
  [[nodiscard]] std::optional<std::string_view> last_text() const {
    return window_.is_last() ? std::optional(window_.text()) : std::nullopt;
  }
  /// Why the stream ended early, if it did. The game that this cut is never returned.
  [[nodiscard]] const std::optional<Refusal>& failure() const { return window_.failure(); }

 private:
  struct Step {
    std::size_t length = 0;
    std::size_t looked_to = 0;
    bool is_game = false;
    bool is_title = false;
  };

  Step take_step(std::string_view text, WrittenGame& game) const;
  static Step refuse_line(std::string_view text, Fault fault, WrittenGame& game);
  Step read_pgn(std::string_view text, WrittenGame& game) const;
  std::optional<Step> read_self_contained(std::string_view text, std::size_t line_length,
                                          WrittenGame& game) const;
  Step read_json(std::string_view text, WrittenGame& game) const;
  Step read_after_comment(std::string_view text, WrittenGame& game) const;
  Step read_contest(std::string_view text, WrittenGame& game) const;
  void settle(WrittenGame& game);
  void check_encoding(WrittenGame& game);
  void skip_oversized_game();
  void pass_over(std::size_t length);

  TextWindow window_;
  ReadOptions options_;
  Encoder encoder_{options_.encoding};
  std::uint64_t games_read_ = 0;
  KindGuesser guesser_;
  bool after_title_ = false;
  std::optional<LogFormat> last_format_;
  bool in_oversized_game_ = false;
};

}  // namespace boardlog
