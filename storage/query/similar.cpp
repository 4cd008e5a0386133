#include <algorithm>
#include <atomic>
#include <queue>

#include "engine/query/nearness.hpp"
#include "storage/query/selector.hpp"
#include "storage/search.hpp"

namespace boardlog {

Page find_similar(Store& store, const Position& position, const Selection& selection) {
  if (selection.filter.game.value_or(position.kind()) != position.kind()) return {};
  constexpr std::size_t all = std::numeric_limits<std::size_t>::max() / 2;
  const std::size_t wanted =
      std::min(selection.offset, all) + std::min(selection.limit.value_or(all), all);
  Selection games{.ids = selection.ids, .filter = selection.filter, .limit = std::nullopt};
  games.filter.game = position.kind();

  std::priority_queue<std::pair<unsigned, GameId>> kept;  // The farthest is on top.
  // Games are taken in the order of their IDs, so a later one must be nearer than that to stay.
  std::atomic<unsigned> bound = any_distance;
  std::atomic<std::size_t> total = 0;
  const auto measure = [&](const StoredGame& game) {
    total.fetch_add(1, std::memory_order_relaxed);
    return least_distance(game.record, position, games.filter.lines(), bound);
  };
  const auto keep = [&](const StoredGame& game, unsigned distance) {
    kept.emplace(distance, game.id);
    if (kept.size() > wanted) kept.pop();
    if (kept.size() == wanted) bound = kept.empty() ? 0 : kept.top().first;
    return true;
  };
  Edition edition(store.database());
  Selector selector(edition, store.options().threads, games);
  selector.spare_notes();
  Page page;
  page.omissions = selector.visit({measure, keep});
  page.total = total;
  for (; kept.size() > selection.offset; kept.pop()) page.ids.push_back(kept.top().second);
  std::ranges::reverse(page.ids);
  return page;
}

}  // namespace boardlog
