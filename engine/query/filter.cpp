#include "engine/query/filter.hpp"

#include "engine/query/matcher.hpp"

namespace boardlog {

bool Filter::matches(const Record& record) const { return Matcher(*this).matches(record); }

bool Filter::looks_at_tags() const {
  return !player.empty() || !tags.empty() || result || since || until || !white.empty() ||
         !black.empty() || !names.empty() || elo.is_set() || eco.is_set() || !opening.empty();
}

bool Filter::asks_only_for_kind() const {
  // This names every member, so that a new one does not compile until it has been thought of here.
  [[maybe_unused]] const auto& [kind, part, pairs, outcome, first_day, last_day, whites, blacks,
                                either, ratings, codes, title, length, positions, shape, is_removed,
                                openings] = *this;
  return !looks_at_tags() && !length.is_set() && positions.empty() && !shape && !is_removed;
}

}  // namespace boardlog
