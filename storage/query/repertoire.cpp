#include "storage/repertoire.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace boardlog {
namespace {

Omissions visit_courses(
    Store& store, const Repertoire& repertoire, GameId own, Selection selection,
    const std::function<void(const StoredGame&, const Repertoire::Course&)>& take) {
  if (!selection.filter.game) selection.filter.game = repertoire.start().kind();
  // A game with no exit is delivered too, so that a limit counts games and not exits.
  const auto follow = [&](const StoredGame& game) {
    return game.id == own ? std::nullopt : std::optional(repertoire.course_of(game.record));
  };
  return visit_games(store, selection,
                     {follow, [&](const StoredGame& game, const Repertoire::Course& course) {
                        take(game, course);
                        return true;
                      }});
}

}  // namespace

Omissions find_deviations(
    Store& store, const Repertoire& repertoire, GameId own, Selection selection,
    const std::function<void(const StoredGame& game, const Repertoire::Exit& exit)>& found) {
  return visit_courses(store, repertoire, own, std::move(selection),
                       [&](const StoredGame& game, const Repertoire::Course& course) {
                         if (course.deviates) found(game, course.exits.back());
                       });
}

Gaps find_gaps(Store& store, const Repertoire& repertoire, GameId own, Selection selection) {
  using Key = std::pair<Repertoire::Place, Move>;
  std::map<Key, std::int64_t> counts;
  const auto count = [&](const StoredGame&, const Repertoire::Course& course) {
    std::set<Key> seen;
    for (const Repertoire::Exit& exit : course.exits) {
      if (exit.is_own) continue;
      const Key key{exit.place, repertoire.move_for(exit)};
      if (seen.insert(key).second) ++counts[key];
    }
  };
  Gaps found{.omissions = visit_courses(store, repertoire, own, std::move(selection), count)};
  for (const auto& [key, games] : counts) found.gaps.push_back({key.first, key.second, games});
  std::ranges::stable_sort(found.gaps, std::greater(), &Gap::games);
  return found;
}

}  // namespace boardlog
