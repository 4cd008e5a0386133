#include "engine/query/figures.hpp"

#include <algorithm>

namespace boardlog {

std::optional<double> Figures::score() const {
  if (finished() == 0) return std::nullopt;
  return static_cast<double>(half_points) / static_cast<double>(2 * finished());
}

std::optional<int> Figures::elo() const {
  if (rated == 0) return std::nullopt;
  return static_cast<int>((rating_sum + rated) / (2 * rated));
}

void Figures::add(const Figures& other) {
  std::ranges::transform(outcomes, other.outcomes, outcomes.begin(), std::plus());
  half_points += other.half_points;
  rated += other.rated;
  rating_sum += other.rating_sum;
  if (other.last > last) on_last = 0;
  last = std::max(last, other.last);
  if (other.last == last) on_last += other.on_last;
}

bool Figures::take_out(const Figures& other) {
  std::ranges::transform(outcomes, other.outcomes, outcomes.begin(), std::minus());
  half_points -= other.half_points;
  rated -= other.rated;
  rating_sum -= other.rating_sum;
  if (other.last == last) on_last -= other.on_last;
  if (games() == 0) *this = {};
  return on_last > 0 || games() == 0;
}

int half_points_of_white(GameKind kind, Outcome outcome) {
  const int of_second = static_cast<int>(outcome);
  return side_of_white_tag(kind) == Side::first ? 2 - of_second : of_second;
}

Figures Scorer::of(const Header& header, bool with_day) const {
  Figures figures{.on_last = 1};
  const Outcome outcome = header.outcome();
  figures.outcomes[static_cast<std::size_t>(outcome)] = 1;
  if (outcome != Outcome::unknown) {
    const int whites = half_points_of_white(header.kind, outcome);
    figures.half_points =
        matcher_ != nullptr && matcher_->is_named_as_black(header) ? 2 - whites : whites;
  }
  figures.rating_sum = particulars_.rating_sum(header);
  figures.rated = figures.rating_sum > 0 ? 1 : 0;
  if (with_day) figures.last = day_of(particulars_.date(header));
  return figures;
}

}  // namespace boardlog
