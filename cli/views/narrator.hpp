#pragma once

#include <map>
#include <string>
#include <vector>

#include "storage/model/event.hpp"

namespace boardlog::cli {

/// Says in words what each change did to a game. It holds just enough of the game for that, so
/// that an event costs no more for all the moves, tags and notes that came before it.
class Narrator {
 public:
  /// From the game's first event.
  explicit Narrator(const Event& first);

  /// Must be given each later event in turn.
  std::string tell(const Event& change);

 private:
  using Parts = std::vector<std::string>;

  void follow_moves(const Event& change, Parts& parts);
  void follow_tags(const Event& change, Parts& parts);
  void follow_notes(const Event& change, Parts& parts);
  std::string move_text(std::size_t number);
  std::string moves_text(std::size_t first, std::size_t end);
  Position position_at(std::size_t move);

  StoredGame game_;                          ///< Without its tags and notes.
  std::vector<Position> milestones_;         ///< At even distances, as far as they are known.
  std::map<std::string, std::string> tags_;  ///< By the key in lower case.
  std::vector<std::size_t> noted_moves_;     ///< For each note, the move that it follows.
};

}  // namespace boardlog::cli
