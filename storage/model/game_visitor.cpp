#include "storage/model/game_visitor.hpp"

namespace boardlog {

GameVisitor GameVisitor::of_each(const std::function<void(const StoredGame&)>& take) {
  return {[](const StoredGame&) { return std::optional(true); },
          [take](const StoredGame& game, bool) {
            take(game);
            return true;
          }};
}

}  // namespace boardlog
