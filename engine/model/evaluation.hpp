#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/move.hpp"

namespace boardlog {

/// What an engine makes of one position, for the side that moves first in the game.
struct Evaluation {
  int centipawns = 0;
  /// In so many moves; negative if the other side gives it, and 0 if it is on the board.
  std::optional<int> mate = {};
  std::vector<Move> best = {};  ///< Empty where the game is over, and in what a comment says.
  int depth = 0;                ///< In single moves; 0 if unknown.

  /// As that side sees it. The same call turns that side's view back.
  [[nodiscard]] Evaluation seen_by(Side side) const;
  bool operator==(const Evaluation&) const = default;
};

/// The argument of [%eval]: "-0.31", "#3" or "M3", with any depth after a comma, a slash or a
/// space. A whole number with a depth is ChessBase's, and counts hundredths.
std::optional<Evaluation> read_evaluation(std::string_view argument);
/// An evaluation that is no command: Cute Chess's "+0.31/14 1.2s", TCEC's "d=14, wv=0.31," or
/// Scid's "14:+0.31". The comment is on a move of `mover`.
std::optional<Evaluation> evaluation_among_words(std::string_view comment, Side mover);
/// "[%eval 0.31,14]"
std::string command_of(const Evaluation& evaluation);

}  // namespace boardlog
