#include "storage/tournaments.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "engine/text/ascii.hpp"
#include "storage/query/selector.hpp"

namespace boardlog {
namespace {

/// Games that have no number come last.
SortKey place_by(std::string_view value) {
  return sort_key_of(value).value_or(SortKey{SortKey::of_text, "\xFF"});
}

struct GatheredRound {
  std::vector<std::tuple<SortKey, SortKey, GameId>> boards;
  std::size_t unfinished = 0;
  bool has_moves = false;
};

/// A round that is broadcast in several parts numbers the boards of each from 1.
std::vector<GameId> boards_in_order(GatheredRound& round) {
  std::ranges::sort(round.boards);
  std::multimap<std::size_t, GameId> by_part;
  std::map<std::pair<SortKey, SortKey>, std::size_t> times_met;
  for (const auto& [place, board, id] : round.boards)
    by_part.emplace(times_met[{place, board}]++, id);
  std::vector<GameId> ids;
  ids.reserve(by_part.size());
  for (const auto& [part, id] : by_part) ids.push_back(id);
  return ids;
}

std::string round_in(std::string_view tag) {
  const std::string_view number = trim(take_until(tag, '.'));
  return std::string(is_informative(number) ? number : "?");
}

}  // namespace

Tournaments tournaments(Store& store, const Selection& selection) {
  std::unordered_map<std::string, Tournament> by_name;
  const TagReader<Tournament*> tournament_of("Event", [&](std::string_view name) {
    return is_informative(name) ? &by_name[std::string(name)] : nullptr;
  });
  const Particulars particulars;
  const auto count = [&](GameId id, const Header& header) {
    Tournament* tournament = tournament_of(header);
    if (tournament == nullptr) return true;
    ++tournament->games;
    if (!particulars.points(header)) ++tournament->unfinished;
    tournament->newest = std::max(tournament->newest, id);
    if (const int day = day_of(particulars.date(header)); day != 0) {
      if (tournament->first_day == 0 || day < tournament->first_day) tournament->first_day = day;
      tournament->last_day = std::max(tournament->last_day, day);
    }
    return true;
  };
  Edition edition(store.database());
  Tournaments found{{}, Selector(edition, store.options().threads, selection).visit_headers(count)};
  for (auto& [name, tournament] : by_name)
    found.all.emplace_back(std::move(tournament)).name = name;
  std::ranges::sort(found.all, std::greater(), &Tournament::newest);
  return found;
}

Rounds rounds(Store& store, const Selection& selection) {
  std::map<std::pair<SortKey, std::string>, GatheredRound> by_name;
  const TagReader<GatheredRound*> round_of("Round", [&](std::string_view tag) {
    const std::string name = round_in(tag);
    return &by_name[{place_by(name), name}];
  });
  const TagReader<SortKey> place_in_round("Round", place_by);
  const TagReader<SortKey> board("Board", place_by);
  const Particulars particulars;
  std::set<int> years;
  const auto gather = [&](GameId id, const Header& header) {
    GatheredRound& round = *round_of(header);
    round.boards.emplace_back(place_in_round(header), board(header), id);
    if (!particulars.points(header)) ++round.unfinished;
    round.has_moves = round.has_moves || header.moves > 0;
    if (const auto date = particulars.date(header)) years.insert(date->earliest / 10000);
    return true;
  };
  Edition edition(store.database());
  Rounds found;
  found.omissions = Selector(edition, store.options().threads, selection).visit_headers(gather);
  found.years.assign(years.begin(), years.end());
  int furthest = 1;
  for (auto& [key, gathered] : by_name) {
    const int progress =
        gathered.has_moves ? 2 : static_cast<int>(gathered.unfinished < gathered.boards.size());
    if (progress >= furthest) {
      furthest = progress;
      found.current = found.all.size();
    }
    found.all.push_back({key.second, boards_in_order(gathered), gathered.unfinished});
  }
  return found;
}

}  // namespace boardlog
