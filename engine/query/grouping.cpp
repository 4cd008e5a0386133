#include "engine/query/grouping.hpp"

#include <algorithm>

#include "engine/text/ascii.hpp"

namespace boardlog {

Grouping::Grouping(const std::string& key, const Filter& filter)
    : filter_(filter), by_tag_(groups_by(key)) {
  constexpr std::array<std::string_view, 6> keys{"opening", "eco",      "year",
                                                 "elo",     "opponent", "game"};
  by_ = static_cast<By>(std::ranges::find(keys, key) - keys.begin());
}

Figures* Grouping::group(std::string_view key) {
  return is_informative(key) ? &groups_[std::string(trim(key))] : unknown_;
}

Figures* Grouping::numbered_group(int number) {
  Figures*& found = numbered_[number];
  if (found == nullptr) found = group(std::to_string(number));
  return found;
}

TagReader<Figures*> Grouping::groups_by(std::string key) {
  return {std::move(key), [this](std::string_view value) { return group(value); }};
}

Figures* Grouping::group_by_opening(const Header& header) {
  const auto& parts = opening_parts_;
  Figures* own = by_ == By::eco
                     ? by_tag_(header)
                     : group(opening_name(parts[0](header), parts[1](header), parts[2](header)));
  if (own != unknown_ || !filter_.book) return own;
  if (header.record == nullptr) return nullptr;
  const auto known = filter_.book->of(header.record->start, header.record->moves);
  if (!known) return unknown_;
  return group(by_ == By::eco ? known->eco : known->name);
}

Figures* Grouping::group_of(const Header& header) {
  if (by_ == By::tag) return by_tag_(header);
  if (by_ == By::game) return group(header.kind.name());
  if (by_ == By::opponent)
    return matcher_.is_named_as_black(header) ? by_white_(header) : by_black_(header);
  if (by_ == By::year) {
    const auto date = particulars_.date(header);
    return date ? numbered_group(date->earliest / 10000) : unknown_;
  }
  if (by_ != By::elo) return group_by_opening(header);
  const int sum = particulars_.rating_sum(header);
  return sum == 0 ? unknown_ : numbered_group(sum / 200 * 100);
}

bool Grouping::add(const Header& header) {
  Figures* figures = group_of(header);
  if (figures != nullptr) figures->add(scorer_.of(header, false));
  return figures != nullptr;
}

std::vector<Group> Grouping::groups() const {
  std::vector<Group> groups;
  for (const auto& [key, figures] : groups_) {
    if (figures.games() > 0) groups.push_back({key, figures, whose_score(filter_)});
  }
  std::ranges::sort(groups, {}, [](const Group& group) {
    return std::pair(-group.figures.games(), std::string_view(group.key));
  });
  return groups;
}

}  // namespace boardlog
