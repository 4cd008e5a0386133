#include "engine/query/figures.hpp"

#include <algorithm>

#include "engine/query/performance.hpp"
#include "engine/query/player_name.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {

std::optional<int> Ratings::mean() const {
  if (games == 0) return std::nullopt;
  return static_cast<int>((2 * sum + games) / (2 * games));
}

std::optional<int> PlayerFigures::performance() const {
  if (contested.games == 0) return std::nullopt;
  const auto count = static_cast<double>(contested.games);
  return boardlog::performance(static_cast<double>(contested.sum) / count,
                               in_wins(contested_points) / count);
}

void PlayerFigures::add(const PlayerFigures& other) {
  games += other.games;
  std::ranges::transform(fates, other.fates, fates.begin(), std::plus());
  own.add(other.own);
  opponents.add(other.opponents);
  contested.add(other.contested);
  contested_points += other.contested_points;
}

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
  if (other.is_personal()) player.add(other.player);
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
  const std::string either = filter.names.empty() ? "" : filter.names[0];
  for (std::string_view name :
       std::array<std::string_view, 3>{either, filter.white, filter.black}) {
    if (!name.empty()) return skip(name, "=") ? split_spellings(name).front() : std::string(name);
  }
  if (!filter.player.empty()) return filter.player;
  const GameKind kind = filter.game.value_or(GameKind::usual());
  return std::string(kind.info().sides[index_of(side_of_white_tag(kind))]);
}

Figures Scorer::of(const Header& header) const {
  Figures figures;
  if (matcher_ != nullptr && matcher_->names_a_player()) {
    count_for_player(header, matcher_->is_named_as_black(header), figures);
  } else {
    count_for_side(header, false, figures);
  }
  figures.last = day_of(particulars_.date(header));
  return figures;
}

void Scorer::count_for_player(const Header& header, bool as_black, Figures& figures) const {
  count_for_side(header, as_black, figures);
  const auto ratings_of = [&](bool of_black) {
    const int rating =
        of_black ? particulars_.black_rating(header) : particulars_.white_rating(header);
    return Ratings{rating == 0 ? 0 : 1, rating};
  };
  const Ratings opponent = ratings_of(!as_black);
  PlayerFigures& player = figures.player;
  ++player.games;
  player.own.add(ratings_of(as_black));
  player.opponents.add(opponent);
  const auto points = particulars_.points(header);
  if (!points) return;
  ++player.fates.at(static_cast<std::size_t>(fate_of(*points, header.kind, as_black)));
  if (points->was_played && opponent.games > 0) {
    player.contested.add(opponent);
    player.contested_points += points_of_player(*points, header.kind, !as_black);
  }
}

void Scorer::count_for_side(const Header& header, bool as_black, Figures& figures) const {
  const auto points = particulars_.points(header);
  ++figures.outcomes[static_cast<std::size_t>(points ? points->outcome() : Outcome::unknown)];
  if (points) figures.points += points_of_player(*points, header.kind, !as_black);
  const int rating_sum = particulars_.rating_sum(header);
  figures.rating_sum += rating_sum;
  figures.rated += rating_sum > 0 ? 1 : 0;
  ++figures.on_last;
}

}  // namespace boardlog
