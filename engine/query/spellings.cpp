#include "engine/query/spellings.hpp"

#include <algorithm>
#include <set>

#include "engine/core/supervisor.hpp"

namespace boardlog {
namespace {

/// The names of one surname are sorted by their given names, read forward and then backward. A cut
/// or a slip leaves one end of a name as it was, so its other spellings lie near it in one order.
std::vector<std::set<std::size_t>> neighbours_of(std::span<const PlayerName> names) {
  constexpr std::size_t reach = 12;
  std::vector<std::tuple<std::string, std::string, std::size_t>> index;
  for (std::size_t place = 0; place < names.size(); ++place) {
    check_in();
    if (!names[place].is_known()) continue;
    for (const PlayerName::Reading& reading : names[place].readings()) {
      std::string given;
      for (const std::string& word : reading.given) given += word + ' ';
      index.emplace_back(reading.surname + '>', given, place);
      index.emplace_back(reading.surname + '<', std::string(given.rbegin(), given.rend()), place);
    }
  }
  std::ranges::sort(index);
  std::vector<std::set<std::size_t>> neighbours(names.size());
  for (std::size_t n = 0; n < index.size(); ++n) {
    check_in();
    const auto& [surname, given, place] = index[n];
    for (std::size_t next = n + 1;
         next < std::min(index.size(), n + 1 + reach) && std::get<0>(index[next]) == surname;
         ++next) {
      neighbours[place].insert(std::get<2>(index[next]));
      neighbours[std::get<2>(index[next])].insert(place);
    }
  }
  return neighbours;
}

}  // namespace

std::vector<std::vector<std::size_t>> group_names(std::span<const PlayerName> names,
                                                  PlayerName::Slips slips) {
  constexpr std::size_t most_in_a_group = 50;
  std::vector<std::pair<std::ptrdiff_t, std::size_t>> fullest_first;
  for (std::size_t place = 0; place < names.size(); ++place)
    fullest_first.emplace_back(-static_cast<std::ptrdiff_t>(names[place].letters()), place);
  std::ranges::sort(fullest_first);

  const std::vector<std::set<std::size_t>> neighbours = neighbours_of(names);
  std::vector<std::vector<std::size_t>> groups;
  std::vector<std::vector<std::size_t>> groups_of(names.size());
  for (const auto& next : fullest_first) {
    check_in();
    const std::size_t place = next.second;
    std::set<std::size_t> near;
    for (const std::size_t other : neighbours[place])
      near.insert(groups_of[other].begin(), groups_of[other].end());
    const auto agrees = [&](std::size_t other) { return names[place].may_be(names[other], slips); };
    for (const std::size_t group : near) {
      if (groups[group].size() < most_in_a_group && std::ranges::all_of(groups[group], agrees))
        groups_of[place].push_back(group);
    }
    if (groups_of[place].empty()) {
      groups_of[place].push_back(groups.size());
      groups.emplace_back();
    }
    for (const std::size_t group : groups_of[place]) groups[group].push_back(place);
  }
  return groups;
}

std::vector<std::vector<std::string>> like_names(const NameCounts& counts) {
  std::vector<PlayerName> names;
  std::vector<const NameCounts::value_type*> spellings;
  for (const auto& spelling : counts) {
    check_in();
    names.emplace_back(spelling.first);
    spellings.push_back(&spelling);
  }
  std::vector<std::vector<std::string>> found;
  for (std::vector<std::size_t>& group : group_names(names, PlayerName::Slips::allowed)) {
    if (group.size() < 2) continue;
    std::ranges::stable_sort(group, std::greater(),
                             [&](std::size_t place) { return spellings[place]->second; });
    auto& texts = found.emplace_back();
    for (const std::size_t place : group) texts.push_back(spellings[place]->first);
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace boardlog
