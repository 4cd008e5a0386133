#include "engine/games/discs/patterns.hpp"

#include "engine/games/draughts/rules.hpp"

namespace boardlog::draughts {

std::vector<NamedPattern> patterns(const Choices& kind) {
  if (kind.grid.is_algebraic) {
    return discs::with_common_patterns(
        {{"stake", "w@c5 for 4", "A man that stays on c5"},
         {"long-diagonal", "W@a1,b2,c3,d4,e5,f6,g7,h8", "A king on the long diagonal"}});
  }
  return discs::with_common_patterns(
      {{"classical", "w@27 w@28 w@32 b@19 b@23 b@24", "The closed classical centre"},
       {"outpost", "w@24 for 4", "A man that stays on 24"},
       {"long-diagonal", "W@5,10,14,19,23,28,32,37,41,46", "A king on the long diagonal"}});
}

}  // namespace boardlog::draughts
