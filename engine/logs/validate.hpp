#pragma once

#include <optional>
#include <vector>

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

struct Verdict {
  std::optional<Fault> fault;  ///< Why the game is refused.
  /// For a refused game: whether the record holds the part before the fault, with its `flaw` set.
  bool has_sound_part = false;
  bool breaks_a_rule = false;         ///< The fault is a move that could be read, but is illegal.
  std::vector<Fault> warnings;        ///< What looks wrong, but leaves the moves clear.
  std::optional<Position> last = {};  ///< Where the moves end, if all were legal.
};

/// The position in which a written game begins, or why it is no game that is played here.
/// Nothing for a fragment, whose start must be inferred from its moves.
tl::expected<std::optional<Position>, Fault> written_start(const WrittenGame& game);

/// Plays a written game by its rules, and fills `record`, whose memory is reused.
Verdict validate(const WrittenGame& game, Record& record);

}  // namespace boardlog
