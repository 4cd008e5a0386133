#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

/// The kinds that are kept in PGN or PDN, and that none of these tags speaks against.
std::vector<GameKind> kinds_allowed_by(const Tags& tags);

/// Tells the kind of each PGN or PDN game of a file. Tags decide; then the start and the moves;
/// then the file's name; and last the game before.
class KindGuesser {
 public:
  /// Sets the game's `kind` and `kind_is_guessed`, or its fault if only the user can tell.
  void tell(WrittenGame& game, std::optional<GameKind> by_name);
  /// The same; but false if it takes more than the tags and the move from the normal start.
  bool tell_at_once(WrittenGame& game, std::string_view first_move);

 private:
  void weigh(WrittenGame& game, std::optional<GameKind> by_name) const;

  // What the last game's tags said, since the next nearly always says the same.
  std::string variant_;
  std::string game_type_;
  std::vector<GameKind> allowed_ = kinds_allowed_by({});

  std::optional<GameKind> last_;
  std::optional<GameKind> last_from_normal_start_;
};

}  // namespace boardlog
