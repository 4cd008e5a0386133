#pragma once

#include <string>

#include "engine/query/figures.hpp"
#include "engine/query/grouper.hpp"

namespace boardlog {

struct Group {
  std::string key;  ///< "?" for the games that lack it.
  Figures figures;
  std::string score_of = {};  ///< As `whose_score` gives it; by `player`, the key.
  std::string value = {};     ///< As in `Grouper::Row`.
  std::vector<std::string> spellings = {};
};

/// Adds up the figures of games, by a `GroupKey`.
class Grouping {
 public:
  /// The filter must outlive it.
  Grouping(const std::string& key, const Filter& filter) : filter_(filter), grouper_(key, filter) {}

  /// Counts a game that matches the filter. False, with nothing counted, if it needs the record.
  bool add(const Header& header);
  /// The most games first, and then by key.
  [[nodiscard]] std::vector<Group> groups() const;

 private:
  const Filter& filter_;
  Grouper grouper_;
  Scorer scorer_;
  std::vector<Figures> bins_;
};

}  // namespace boardlog
