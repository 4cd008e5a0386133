#pragma once

#include <map>

#include "engine/query/grouping.hpp"
#include "engine/query/standings.hpp"
#include "storage/scan.hpp"

namespace boardlog {

struct Statistics {
  std::vector<Group> groups;  ///< The most games first.
  Omissions omissions;
};

/// Counts the selected games by a `GroupKey`, such as `opening`, `year`, `player` or any tag.
Result<Statistics> statistics(Store& store, const Selection& selection, const std::string& key);

struct Crosstable {
  std::vector<Standing> standings;
  Omissions omissions;
  bool is_swiss = false;
  std::vector<TieBreak> tie_breaks = {};
};

Result<Crosstable> crosstable(Store& store, const Selection& selection,
                              const RankingRules& rules = {});

struct TagValues {
  std::map<std::string, std::int64_t, std::less<>> counts;
  Omissions omissions;
};

/// How often each value stands in any of these tags of the selected games.
TagValues tag_values(Store& store, const Selection& selection,
                     const std::vector<std::string>& keys);

struct Spelling {
  std::string name;
  std::int64_t games = 0;
};

/// For each NAME of the filter that takes in several spellings among the games that match: those,
/// the most used first. That takes a pass over the games, so it leaves the selection its
/// `shortlist`.
std::vector<std::pair<std::string, std::vector<Spelling>>> spellings_of_names(Store& store,
                                                                              Selection& selection);

/// The names of the tags with which games were stored.
std::vector<std::string> tag_names(Store& store);

}  // namespace boardlog
