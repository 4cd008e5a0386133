#pragma once

// What a record says beside its moves: marks for capture and check, and move numbers.

#include <string_view>
#include <vector>

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

class Evidence {
 public:
  /// Learns the writer's habits, so that marks which are never used are not missed.
  Evidence(const WrittenGame& game, const Position& start);

  /// The cost of `written` having been put for a move whose standard notation is `standard`.
  [[nodiscard]] double spelling_cost(std::string_view written, std::string_view standard) const;

  /// How many more moves the numbers call for than are written, around the place before move
  /// `index`.
  [[nodiscard]] int shortfall(std::size_t index) const { return shortfalls_[index]; }

 private:
  void compare_numbers(const WrittenGame& game, const Position& start);

  bool ignores_case_ = false;
  bool marks_captures_ = false;
  bool marks_checks_ = false;
  bool spells_as_standard_ = true;
  std::vector<int> shortfalls_;
};

}  // namespace boardlog
