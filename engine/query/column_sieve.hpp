#pragma once

#include "engine/query/filter.hpp"
#include "engine/query/header.hpp"

namespace boardlog {

/// A quick first pass over a run of games, a column at a time. It only rules games out, by the
/// usual conditions on one tag, so that a `Matcher` has few left to judge one by one.
class ColumnSieve {
 public:
  /// The filter must outlive it.
  explicit ColumnSieve(const Filter& filter);

  /// Drops some of the rows that cannot match, and keeps the order of the rest.
  void sift(TagColumns& columns, std::vector<std::uint16_t>& rows) const;

 private:
  /// A game that matches has a value that passes, for at least one of the keys.
  struct Mesh {
    std::vector<std::string_view> keys;
    std::function<bool(std::string_view)> passes;
  };

  void add_rating(std::vector<std::string_view> keys, const Range<int>& range);

  std::vector<Mesh> meshes_;
};

}  // namespace boardlog
