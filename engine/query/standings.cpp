#include "engine/query/standings.hpp"

#include <algorithm>

#include "engine/query/figures.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

/// That row stands for any number of people, so its points show nobody's strength.
constexpr std::string_view nameless = "?";

}  // namespace

std::size_t Standings::place_of(std::string_view name, int rating) {
  const auto [known, is_new] = places_.try_emplace(
      std::string(is_informative(name) ? trim(name) : nameless), players_.size());
  if (is_new) players_.push_back({known->first});
  players_[known->second].rating = std::max(players_[known->second].rating, rating);
  return known->second;
}

void Standings::add(std::int64_t id, const Header& header) {
  if (++games_ > most_games) return;
  const std::array places{place_of(white_(header), particulars_.white_rating(header)),
                          place_of(black_(header), particulars_.black_rating(header))};
  const auto points = particulars_.points(header);
  for (const bool has_white : {true, false}) {
    Standing& player = players_[places[has_white ? 0 : 1]];
    Standing::Meeting& meeting = player.meetings.emplace_back(Standing::Meeting{
        places[has_white ? 1 : 0], id, has_white, {}, std::string(round_(header))});
    if (!points) continue;
    meeting.half_points = points_of_player(*points, header.kind, has_white) * 2 / Points::win;
    player.half_points += *meeting.half_points;
    ++player.finished;
  }
}

std::vector<Standing> Standings::ranked() const {
  std::vector<Standing> table = players_;
  for (Standing& player : table) {
    for (const Standing::Meeting& meeting : player.meetings) {
      if (const Standing& opponent = players_[meeting.opponent]; opponent.name != nameless)
        player.quarter_points_of_beaten += meeting.half_points.value_or(0) * opponent.half_points;
    }
    std::ranges::sort(player.meetings, {}, [](const Standing::Meeting& meeting) {
      return std::pair(sort_key_of(meeting.round), meeting.id);
    });
  }
  std::ranges::sort(table, {}, [](const Standing& player) {
    return std::tuple(player.name == nameless, -player.half_points,
                      -player.quarter_points_of_beaten, std::string_view(player.name));
  });
  std::vector<std::size_t> ranks(table.size());
  for (std::size_t rank = 0; rank < table.size(); ++rank)
    ranks[places_.at(table[rank].name)] = rank;
  for (Standing& player : table) {
    for (Standing::Meeting& meeting : player.meetings) meeting.opponent = ranks[meeting.opponent];
  }
  return table;
}

}  // namespace boardlog
