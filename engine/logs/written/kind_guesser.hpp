#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

/// The kinds that are kept in PGN or PDN, and that none of these tags speaks against.
std::vector<GameKind> kinds_allowed_by(const Tags& tags);

/// Whether the game's result is written as only that kind's are.
bool has_result_of(GameKind kind, const WrittenGame& game);

/// A kind whose moves look like the usual game's needs a sign of its own: a FEN, capitals, its
/// result, or some legal moves. Any other kind needs none.
bool may_be_of(GameKind kind, const WrittenGame& game);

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
  [[nodiscard]] std::optional<GameKind> marked_kind(const WrittenGame& game,
                                                    std::string_view first_move) const;

  // What the last game's tags said, since the next nearly always says the same.
  std::string variant_;
  std::string game_type_;
  std::vector<GameKind> allowed_ = kinds_allowed_by({});

  std::optional<GameKind> last_;
  std::optional<GameKind> last_from_normal_start_;
};

}  // namespace boardlog
