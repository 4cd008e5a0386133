#include "cli/app/players.hpp"

#include <algorithm>
#include <functional>

#include "engine/query/names.hpp"
#include "storage/statistics.hpp"

namespace boardlog::app {

std::vector<Player> complete_name(Store& store, std::string_view typed, std::size_t most) {
  const std::vector<std::string> starts = words_of(typed);
  std::vector<Player> players;
  for (const auto& [name, games] : tag_values(store, {}, {"White", "Black"}).counts) {
    const std::vector<std::string> words = words_of(name);
    const auto begins_a_word = [&](const std::string& start) {
      return std::ranges::any_of(words,
                                 [&](const std::string& word) { return word.starts_with(start); });
    };
    if (!words.empty() && std::ranges::all_of(starts, begins_a_word))
      players.push_back({name, games});
  }
  std::ranges::stable_sort(players, std::greater{}, &Player::games);
  players.resize(std::min(most, players.size()));
  return players;
}

}  // namespace boardlog::app
