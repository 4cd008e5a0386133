#include "storage/events/id_set.hpp"

namespace boardlog {

IdSet& IdSet::add(GameId first, GameId last) {
  const std::size_t end = std::min(place_of(last) + 1, bits_.size());
  if (first >= GameId{1} && first <= last && place_of(first) < end)
    bits_.set(place_of(first), end - place_of(first), true);
  return *this;
}

IdSet& IdSet::add(std::span<const GameId> ids) {
  for (const GameId id : ids) add(id, id);
  return *this;
}

std::vector<GameId> IdSet::after(GameId id, std::size_t most) const {
  std::vector<GameId> ids;
  for (auto place = bits_.find_next(place_of(id)); place < bits_.size() && ids.size() < most;
       place = bits_.find_next(place))
    ids.push_back(static_cast<GameId>(place));
  return ids;
}

}  // namespace boardlog
