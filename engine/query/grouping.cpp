#include "engine/query/grouping.hpp"

#include <algorithm>

namespace boardlog {

bool Grouping::add(const Header& header) {
  return grouper_.place(header, [&](std::size_t bin, bool as_black) {
    if (bin >= bins_.size()) bins_.resize(bin + 1);
    grouper_.is_personal() ? scorer_.count_for_player(header, as_black, bins_[bin])
                           : scorer_.count_for_side(header, false, bins_[bin]);
  });
}

std::vector<Group> Grouping::groups() const {
  std::vector<Group> groups;
  const std::string whose = whose_score(filter_);
  for (Grouper::Row& row : grouper_.rows()) {
    Figures figures;
    for (const std::size_t bin : row.bins) {
      if (bin < bins_.size()) figures.add(bins_[bin]);
    }
    groups.push_back({row.key, figures, grouper_.counts_both_sides() ? row.key : whose,
                      std::move(row.value), std::move(row.spellings)});
  }
  std::ranges::sort(groups, {}, [](const Group& group) {
    return std::pair(-group.figures.games(), std::string_view(group.key));
  });
  return groups;
}

}  // namespace boardlog
