#include "engine/query/standings.hpp"

#include <algorithm>

#include "engine/query/figures.hpp"
#include "engine/query/player_name.hpp"
#include "engine/query/ranking.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {

void Standings::add(std::int64_t id, const Header& header) {
  if (++count_ > most_games) return;
  Pairing& pairing = pairings_.emplace_back(
      Pairing{id,
              header.kind,
              {},
              {particulars_.white_rating(header), particulars_.black_rating(header)},
              particulars_.points(header),
              std::string(round_(header))});
  if (events_.size() < 2) events_.emplace(event_(header));
  // Nobody meets two people in one round, whose games are numbered 3.1, 3.2 and so on.
  std::string_view round = pairing.round;
  const std::string occasion =
      is_informative(round)
          ? std::string(event_(header)).append("\n").append(take_until(round, '.'))
          : "";
  for (std::size_t side = 0; side < 2; ++side) {
    if (!is_bye(names_[side](header)))
      pairing.entrants[side] = entrants_.add(names_[side](header), fide_ids_[side](header),
                                             occasion.empty() ? std::to_string(id) : occasion);
  }
}

Standings::Ranked Standings::ranked(const RankingRules& rules) const {
  const Entrants::Players players = entrants_.players();
  std::vector<Standing> table;
  table.reserve(players.names.size());
  for (const std::string& name : players.names) table.push_back({name});
  for (const Pairing& pairing : pairings_) {
    for (std::size_t side = 0; side < 2; ++side) {
      if (!pairing.entrants[side]) continue;
      Standing& player = table[players.of_entrant[*pairing.entrants[side]]];
      Standing::Meeting meeting{.id = pairing.id,
                                .kind = pairing.kind,
                                .has_white = side == 0,
                                .round = pairing.round,
                                .opponent_rating = pairing.ratings[1 - side]};
      if (const auto& other = pairing.entrants[1 - side])
        meeting.opponent = players.of_entrant[*other];
      meeting.was_played = meeting.opponent && pairing.points.value_or(Points{}).was_played;
      if (pairing.points) {
        meeting.points = points_of_player(*pairing.points, pairing.kind, meeting.has_white);
        player.points += *meeting.points;
        ++player.finished;
      }
      player.rating = std::max(player.rating, pairing.ratings[side]);
      player.meetings.push_back(std::move(meeting));
    }
  }
  for (Standing& player : table) {
    std::ranges::sort(player.meetings, {}, [](const Standing::Meeting& meeting) {
      return std::pair(sort_key_of(meeting.round), meeting.id);
    });
  }
  const bool is_swiss = add_tie_breaks(table, rules.is_swiss, events_.size() == 1);
  return {in_order(std::move(table), rules.tie_breaks, is_swiss), is_swiss};
}

}  // namespace boardlog
