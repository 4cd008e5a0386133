#include "storage/statistics.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "engine/query/spellings.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/counts.hpp"
#include "storage/query/selector.hpp"

namespace boardlog {
namespace {

Omissions visit_headers(Store& store, const Selection& selection,
                        const Selector::HeaderVisitor& visitor) {
  Edition edition(store.database());
  return Selector(edition, store.options().threads, selection).visit_headers(visitor);
}

/// With the games that were counted.
std::pair<TagValues, IdSet> count_values(Edition& edition, unsigned threads,
                                         const Selection& selection,
                                         const std::vector<std::string>& keys) {
  TagValues found;
  IdSet games(edition.extent().last_game);
  std::vector<TagReader<std::int64_t*>> counters;
  counters.reserve(keys.size());
  for (const std::string& key : keys)
    counters.emplace_back(
        key, [&](std::string_view value) { return &found.counts[std::string(value)]; });
  found.omissions =
      Selector(edition, threads, selection).visit_headers([&](GameId id, const Header& header) {
        for (const auto& counter : counters) ++*counter(header);
        games.add(id);
        return true;
      });
  found.counts.erase("");
  return {std::move(found), std::move(games)};
}

}  // namespace

Result<Statistics> statistics(Store& store, const Selection& selection, const std::string& key) {
  if (const auto fits = Grouper::check(key, selection.filter); !fits)
    return tl::unexpected(fits.error());
  Grouping grouping(key, selection.filter);
  Omissions omissions = visit_headers(
      store, selection, [&](GameId, const Header& header) { return grouping.add(header); });
  return Statistics{grouping.groups(), std::move(omissions)};
}

Result<Crosstable> crosstable(Store& store, const Selection& selection, const RankingRules& rules) {
  Standings standings;
  Omissions omissions = visit_headers(store, selection, [&](GameId id, const Header& header) {
    standings.add(number_of(id), header);
    return true;
  });
  if (standings.is_past_its_limit()) {
    return refuse(
        Code::past_limit,
        fmt::format("a crosstable may have {} games; choose an event, as with ‹tag› Event=NAME",
                    with_commas(Standings::most_games)));
  }
  auto [players, is_swiss] = standings.ranked(rules);
  return Crosstable{std::move(players), std::move(omissions), is_swiss, rules.tie_breaks};
}

TagValues tag_values(Store& store, const Selection& selection,
                     const std::vector<std::string>& keys) {
  Edition edition(store.database());
  return count_values(edition, store.options().threads, selection, keys).first;
}

std::vector<std::pair<std::string, std::vector<Spelling>>> spellings_of_names(
    Store& store, Selection& selection) {
  const Filter& filter = selection.filter;
  const auto count_names = [&](const std::vector<std::string>& tags) {
    Edition edition(store.database());
    const Selection all{.ids = selection.ids, .filter = filter, .shortlist = selection.shortlist};
    auto [values, games] = count_values(edition, store.options().threads, all, tags);
    // The next pass must meet, and report, whatever could not be read.
    if (values.omissions.refusals.empty()) {
      selection.shortlist = std::make_shared<const Shortlist>(
          Shortlist{filter, selection.ids, edition.extent().last_seq, std::move(games)});
    }
    return values.counts;
  };
  std::vector<std::pair<std::string, std::vector<Spelling>>> found;
  std::map<std::vector<std::string>, NameCounts> counts_by_tags;
  const auto add = [&](const std::string& name, const std::vector<std::string>& tags) {
    if (name.empty() || name.starts_with('=')) return;
    const auto [counts, is_new] = counts_by_tags.try_emplace(tags);
    if (is_new) counts->second = count_names(tags);
    const NameTest is_meant(name);
    std::vector<Spelling> spellings;
    for (const auto& [spelling, games] : counts->second) {
      if (is_meant(spelling)) spellings.push_back({spelling, games});
    }
    std::ranges::stable_sort(spellings, std::greater(), &Spelling::games);
    if (spellings.size() > 1) found.emplace_back(name, std::move(spellings));
  };
  for (const std::string& name : filter.names) add(name, {"White", "Black"});
  add(filter.white, {"White"});
  add(filter.black, {"Black"});
  return found;
}

std::vector<std::string> tag_names(Store& store) {
  std::set<std::string> names;
  Query lists = store.database().query("SELECT DISTINCT tag_keys FROM origins");
  for (bool found = lists.run(); found; found = lists.next()) {
    for (std::string_view keys = lists.bytes(0); !keys.empty();)
      names.emplace(take_until(keys, '\n'));
  }
  return {names.begin(), names.end()};
}

}  // namespace boardlog
