#include "engine/query/standings.hpp"

#include <algorithm>
#include <numeric>

#include "engine/query/figures.hpp"
#include "engine/query/player_name.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

void add_tie_breaks(std::vector<Standing>& table) {
  for (Standing& player : table) {
    for (const Standing::Meeting& meeting : player.meetings) {
      // The nameless row stands for any number of people, so its points show nobody's strength.
      if (meeting.opponent && table[*meeting.opponent].name != Entrants::nameless)
        player.sonneborn_berger += meeting.points.value_or(0) * table[*meeting.opponent].points;
    }
  }
}

std::vector<Standing> in_order(std::vector<Standing> table) {
  std::vector<std::size_t> order(table.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t place) {
    const Standing& player = table[place];
    return std::tuple(player.name == Entrants::nameless, -player.points, -player.sonneborn_berger,
                      std::string_view(player.name), -player.rating);
  });
  std::vector<std::size_t> ranks(table.size());
  for (std::size_t rank = 0; rank < order.size(); ++rank) ranks[order[rank]] = rank;
  std::vector<Standing> ranked;
  for (const std::size_t place : order) {
    Standing& player = ranked.emplace_back(std::move(table[place]));
    for (Standing::Meeting& meeting : player.meetings) {
      if (meeting.opponent) meeting.opponent = ranks[*meeting.opponent];
    }
    std::ranges::sort(player.meetings, {}, [](const Standing::Meeting& meeting) {
      return std::pair(sort_key_of(meeting.round), meeting.id);
    });
  }
  return ranked;
}

}  // namespace

void Standings::add(std::int64_t id, const Header& header) {
  if (++count_ > most_games) return;
  Pairing& pairing = pairings_.emplace_back(
      Pairing{id,
              header.kind,
              {},
              {particulars_.white_rating(header), particulars_.black_rating(header)},
              particulars_.points(header),
              std::string(round_(header))});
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

std::vector<Standing> Standings::ranked() const {
  const Entrants::Players players = entrants_.players();
  std::vector<Standing> table;
  table.reserve(players.names.size());
  for (const std::string& name : players.names) table.push_back({name});
  for (const Pairing& pairing : pairings_) {
    for (std::size_t side = 0; side < 2; ++side) {
      if (!pairing.entrants[side]) continue;
      Standing& player = table[players.of_entrant[*pairing.entrants[side]]];
      Standing::Meeting meeting{
          .id = pairing.id, .kind = pairing.kind, .has_white = side == 0, .round = pairing.round};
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
  add_tie_breaks(table);
  return in_order(std::move(table));
}

}  // namespace boardlog
