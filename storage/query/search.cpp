#include "storage/search.hpp"

#include <algorithm>
#include <unordered_map>

#include "engine/model/arrivals.hpp"
#include "storage/query/lookup.hpp"
#include "storage/query/selector.hpp"

namespace boardlog {
namespace {

/// Some positions, and when a game first reaches each.
class Targets {
 public:
  explicit Targets(std::span<const Sought> positions) : positions_(positions) {
    for (std::size_t place = 0; place < positions.size(); ++place) {
      for (const Position& form : positions[place].forms()) places_.emplace(hash_of(form), place);
    }
  }

  /// Each move that was played from one of them, with the position's place.
  [[nodiscard]] std::vector<std::pair<std::size_t, Move>> moves_in(const Record& record,
                                                                   Lines lines) const {
    std::vector<std::pair<std::size_t, Move>> moves;
    if (lines == Lines::main) {
      for (const auto& [place, move] : arrivals_in(record)) {
        if (move < record.moves.size()) moves.emplace_back(place, move_at(record, move, place));
      }
      return moves;
    }
    std::map<std::size_t, std::size_t> arrivals;
    for_each_line(record, [&](const WholeLine& line) {
      std::erase_if(arrivals, [&](const auto& arrival) { return arrival.second >= line.shared(); });
      for (const auto& [place, move] : arrivals_in(line.own)) {
        if (arrivals.emplace(place, line.shared() + move).second && move < line.own.moves.size())
          moves.emplace_back(place, move_at(line.own, move, place));
      }
    });
    std::ranges::sort(moves);
    moves.erase(std::ranges::unique(moves).begin(), moves.end());
    return moves;
  }

 private:
  [[nodiscard]] Move move_at(const Record& line, std::size_t move, std::size_t place) const {
    return positions_[place].as_played_here(line, move, line.moves[move]);
  }

  /// By the position's place.
  [[nodiscard]] std::map<std::size_t, std::size_t> arrivals_in(const Record& record) const {
    std::map<std::size_t, std::size_t> arrivals;
    if (positions_.size() == 1) {
      if (const auto move = positions_[0].first_arrival_in(record)) arrivals[0] = *move;
      return arrivals;
    }
    const std::vector<std::uint32_t> hashes = hashes_of(record.start, record.moves);
    for (std::size_t move = 0; move < hashes.size(); ++move) {
      for (auto [found, end] = places_.equal_range(hashes[move]); found != end; ++found) {
        if (!arrivals.contains(found->second) &&
            positions_[found->second].holds(record.position_at(move)))
          arrivals[found->second] = move;
      }
    }
    return arrivals;
  }

  std::span<const Sought> positions_;
  std::unordered_multimap<std::uint32_t, std::size_t> places_;
};

std::optional<std::size_t> length_of(const std::optional<Path>& path) {
  return path ? std::optional(path->size()) : std::nullopt;
}

Exploration exploration_of(const Tally& tally) {
  Exploration found;
  for (const auto& [move, figures] : tally.by_frequency()) found.moves.push_back({move, figures});
  return found;
}

}  // namespace

Omissions search(Store& store, const Sought& position, const Selection& selection,
                 const std::function<void(const StoredGame& game, std::size_t move)>& found) {
  Selection narrower = selection;
  narrower.filter.reached.push_back(position);
  return visit_games(
      store, narrower,
      {[&](const StoredGame& game) {
         return length_of(find_path(game.record, position, selection.filter.lines()));
       },
       [&](const StoredGame& game, std::size_t move) {
         found(game, move);
         return true;
       }});
}

Omissions search_pattern(
    Store& store, const Selection& selection,
    const std::function<std::string(const StoredGame& game, std::size_t move)>& render,
    const std::function<void(std::string_view)>& take) {
  const Pattern& pattern = selection.filter.pattern.value();
  const auto find = [&](const StoredGame& game) {
    const auto move = selection.filter.variations
                          ? length_of(find_path(game.record, pattern, Lines::all))
                          : pattern.find_in(game.record);
    return move ? std::optional(render(game, *move)) : std::nullopt;
  };
  const auto deliver = [&](const StoredGame&, const std::string& result) {
    take(result);
    return true;
  };
  Edition edition(store.database());
  return Selector(edition, store.options().threads, selection).visit({find, deliver}, true);
}

std::vector<Exploration> explore_each(Store& store, std::span<const Sought> positions,
                                      Selection selection) {
  // With more, nearly every game has to be read anyway.
  constexpr std::size_t most_looked_up = 500;
  if (positions.empty()) return {};
  Edition edition(store.database());
  const bool is_whole = selection.ids.empty() && !selection.limit && selection.offset == 0;
  const bool may_use_tallies =
      positions.size() == 1 && positions[0].forms().size() == 1 && is_whole &&
      selection.filter.asks_only_for_kind() &&
      selection.filter.game.value_or(positions[0].kind()) == positions[0].kind();
  if (is_whole) selection.order = {};
  if (is_whole && positions.size() == 1) selection.filter.reached.push_back(positions[0]);
  Selector selector(edition, store.options().threads, selection, !may_use_tallies);
  std::vector<Tally> tallies(positions.size());
  if (may_use_tallies) {
    Lookup lookup = look_up(edition, positions[0].position(), true);
    selector.keep_only(lookup.to_replay);
    const Record here{.start = positions[0].position()};
    for (const auto& [move, figures] : lookup.counted.by_frequency())
      tallies[0].add(positions[0].as_played_here(here, 0, move), figures);
  } else if (is_whole && !selection.filter.removed && positions.size() > 1 &&
             positions.size() <= most_looked_up) {
    selector.keep_by_main_line(games_that_may_reach(edition, positions));
  }

  const Targets targets(positions);
  const Scorer scorer(&selector.matcher());
  const auto work = [&](const StoredGame& game) {
    auto moves = targets.moves_in(game.record, selection.filter.lines());
    return moves.empty()
               ? std::nullopt
               : std::optional(std::pair(std::move(moves), scorer.of(Header::of(game.record))));
  };
  const auto count = [&](const StoredGame&, const auto& found) {
    for (const auto& [place, move] : found.first) tallies[place].add(move, found.second);
    return true;
  };
  Omissions omissions = selector.visit({work, count});
  std::vector<Exploration> explorations;
  std::ranges::transform(tallies, std::back_inserter(explorations), exploration_of);
  explorations[0].omissions = std::move(omissions);
  return explorations;
}

std::vector<GameId> games_that_may_have_variations(Store& store) {
  Edition edition(store.database());
  const GameId last = edition.extent().last_game;
  return games_that_may_branch(edition).after(GameId{0}, static_cast<std::size_t>(last));
}

Exploration explore(Store& store, const Sought& position, const Filter& filter) {
  return std::move(explore_each(store, {&position, 1}, {.filter = filter}).front());
}

}  // namespace boardlog
