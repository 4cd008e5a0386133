#include "engine/query/filter.hpp"

#include "engine/query/matcher.hpp"

namespace boardlog {

bool Filter::matches(const Record& record) const { return Matcher(*this).matches(record); }

bool Filter::looks_at_tags() const {
  return *this != Filter{.game = game,
                         .moves = moves,
                         .reached = reached,
                         .pattern = pattern,
                         .removed = removed,
                         .book = book,
                         .variations = variations,
                         .text = text,
                         .length = length};
}

bool Filter::asks_only_for_kind() const { return *this == Filter{.game = game, .book = book}; }

}  // namespace boardlog
