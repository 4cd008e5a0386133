#include "engine/query/entrants.hpp"

#include <algorithm>

#include "engine/core/supervisor.hpp"
#include "engine/query/header.hpp"
#include "engine/query/spellings.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

struct Person {
  std::string name;
  std::string fide_id;
  std::set<std::string> occasions = {};

  [[nodiscard]] bool is_surely_not(const Person& other) const {
    if (!fide_id.empty() && !other.fide_id.empty()) return true;
    return std::ranges::any_of(
        other.occasions, [&](const std::string& occasion) { return occasions.contains(occasion); });
  }
};

/// For each person, the one whose fuller name it shortens; or itself.
std::vector<std::size_t> join_short_forms(std::vector<Person>& people) {
  std::vector<PlayerName> names;
  names.reserve(people.size());
  for (const Person& person : people) names.emplace_back(person.name);
  const auto groups = group_names(names, PlayerName::Slips::none);
  std::vector<std::size_t> groups_with(people.size());
  std::vector<std::size_t> joined(people.size());
  for (const std::vector<std::size_t>& group : groups) {
    for (const std::size_t place : group) {
      ++groups_with[place];
      joined[place] = place;
    }
  }
  for (const std::vector<std::size_t>& group : groups) {
    Person& full = people[group[0]];
    for (const std::size_t place : std::span(group).subspan(1)) {
      const Person& other = people[place];
      if (groups_with[place] > 1 || names[place].is_handle() || names[group[0]].is_handle() ||
          full.is_surely_not(other))
        continue;
      joined[place] = group[0];
      full.occasions.insert(other.occasions.begin(), other.occasions.end());
      if (full.fide_id.empty()) full.fide_id = other.fide_id;
    }
  }
  return joined;
}

}  // namespace

std::size_t Entrants::add(std::string_view name, std::string_view fide_id,
                          const std::string& occasion) {
  const bool has_id = parse_number<std::uint64_t>(trim(fide_id)).value_or(0) > 0;
  const auto [known, is_new] =
      numbers_.try_emplace({std::string(is_informative(name) ? trim(name) : nameless),
                            std::string(has_id ? trim(fide_id) : "")},
                           numbers_.size());
  if (is_new) occasions_.emplace_back();
  occasions_[known->second].insert(occasion);
  return known->second;
}

Entrants::Players Entrants::players() const {
  std::map<std::string, std::set<std::string>> ids_by_key;
  for (const auto& [entrant, number] : numbers_) {
    check_in();
    const PlayerName name(entrant.first);
    if (!entrant.second.empty() && name.is_known()) ids_by_key[name.key()].insert(entrant.second);
  }
  std::vector<Person> people;
  std::map<std::pair<std::string, std::string>, std::size_t> places;
  Players players{.of_entrant = std::vector<std::size_t>(numbers_.size())};
  for (const auto& [entrant, number] : numbers_) {
    check_in();
    const PlayerName name(entrant.first);
    const std::set<std::string>& ids = ids_by_key[name.key()];
    const std::string id =
        entrant.second.empty() && ids.size() == 1 ? *ids.begin() : entrant.second;
    const auto [known, is_new] =
        places.try_emplace({id, id.empty() ? name.key() : ""}, people.size());
    if (is_new) people.push_back({entrant.first, id});
    Person& person = people[known->second];
    if (name.letters() > PlayerName(person.name).letters()) person.name = entrant.first;
    person.occasions.insert(occasions_[number].begin(), occasions_[number].end());
    players.of_entrant[number] = known->second;
  }
  const std::vector<std::size_t> joined = join_short_forms(people);
  std::vector<std::size_t> rows(people.size());
  for (std::size_t place = 0; place < people.size(); ++place) {
    rows[place] = players.names.size();
    if (joined[place] == place) players.names.push_back(people[place].name);
  }
  for (std::size_t& place : players.of_entrant) place = rows[joined[place]];
  return players;
}

}  // namespace boardlog
