#pragma once

#include <any>
#include <functional>
#include <optional>

#include "storage/model/types.hpp"

namespace boardlog {

/// What to do with each of many games, in two steps.
struct GameVisitor {
  /// `work(game)` runs on every core, and gives a `std::optional` of any result: nothing for a game
  /// that is not wanted. `take(game, result)` then gets the results in order, one at a time, and
  /// returns false to stop. It must not use the same store.
  template <class Work, class Take>
  GameVisitor(Work work, Take take)
      : prepare([work](const StoredGame& game) {
          auto result = work(game);
          return result ? std::any(std::move(*result)) : std::any();
        }),
        deliver([take](const StoredGame& game, std::any& result) {
          return take(game, std::any_cast<typename decltype(work(game))::value_type&>(result));
        }) {}

  /// Every game, with no work to share out.
  static GameVisitor of_each(const std::function<void(const StoredGame&)>& take);

  std::function<std::any(const StoredGame&)> prepare;
  std::function<bool(const StoredGame&, std::any&)> deliver;
};

}  // namespace boardlog
