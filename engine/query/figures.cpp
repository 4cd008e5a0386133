#include "engine/query/figures.hpp"

#include <algorithm>

namespace boardlog {

std::optional<double> Figures::score() const {
  if (finished() == 0) return std::nullopt;
  return static_cast<double>(points) / static_cast<double>(Points::win * finished());
}

std::optional<int> Figures::elo() const {
  if (rated == 0) return std::nullopt;
  return static_cast<int>((rating_sum + rated) / (2 * rated));
}

void Figures::add(const Figures& other) {
  std::ranges::transform(outcomes, other.outcomes, outcomes.begin(), std::plus());
  points += other.points;
  rated += other.rated;
  rating_sum += other.rating_sum;
  if (other.last > last) on_last = 0;
  last = std::max(last, other.last);
  if (other.last == last) on_last += other.on_last;
}

bool Figures::take_out(const Figures& other) {
  std::ranges::transform(outcomes, other.outcomes, outcomes.begin(), std::minus());
  points -= other.points;
  rated -= other.rated;
  rating_sum -= other.rating_sum;
  if (other.last == last) on_last -= other.on_last;
  if (games() == 0) *this = {};
  return on_last > 0 || games() == 0;
}

int points_of_player(const Points& points, GameKind kind, bool has_white) {
  return has_white == (side_of_white_tag(kind) == Side::first) ? points.first : points.second;
}

std::string whose_score(const Filter& filter) {
  if (!filter.names.empty())
    return filter.names[0].substr(filter.names[0].starts_with('=') ? 1 : 0);
  for (const std::string& name : {filter.white, filter.black}) {
    if (!name.empty()) return name.substr(name.starts_with('=') ? 1 : 0);
  }
  if (!filter.player.empty()) return filter.player;
  const GameKind kind = filter.game.value_or(GameKind::usual());
  return std::string(kind.info().sides[index_of(side_of_white_tag(kind))]);
}

Figures Scorer::of(const Header& header, bool with_day) const {
  Figures figures{.on_last = 1};
  const auto points = particulars_.points(header);
  figures.outcomes[static_cast<std::size_t>(points ? points->outcome() : Outcome::unknown)] = 1;
  if (points)
    figures.points = points_of_player(*points, header.kind,
                                      matcher_ == nullptr || !matcher_->is_named_as_black(header));
  figures.rating_sum = particulars_.rating_sum(header);
  figures.rated = figures.rating_sum > 0 ? 1 : 0;
  if (with_day) figures.last = day_of(particulars_.date(header));
  return figures;
}

}  // namespace boardlog
