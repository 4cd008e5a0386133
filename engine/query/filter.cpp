#include "engine/query/filter.hpp"

#include <algorithm>

#include "engine/core/outcome.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/dates.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

bool has_player(const Record& record, std::string_view part) {
  return contains(fold_case(player_of(record, Side::first)), part) ||
         contains(fold_case(player_of(record, Side::second)), part);
}

bool has_tag(const Tags& tags, Tag wanted) {
  return std::ranges::any_of(tags, [&](Tag tag) {
    return tag.value == wanted.value && equal_ignoring_case(tag.key, wanted.key);
  });
}

bool has_result(const Record& record, std::string_view wanted) {
  const Outcome outcome = equal_ignoring_case(wanted, "draw") ? Outcome::draw : outcome_of(wanted);
  if (outcome == Outcome::unknown && wanted != "*") return record.tags["Result"] == wanted;
  return outcome_of(record) == outcome;
}

}  // namespace

bool Filter::matches(const Record& record) const {
  if (game && record.kind() != *game) return false;
  if (!player.empty() && !has_player(record, fold_case(player))) return false;
  if (result && !has_result(record, *result)) return false;
  for (const auto& [key, value] : tags) {
    if (!has_tag(record.tags, {key, value})) return false;
  }
  if (!since && !until) return true;
  auto date = read_date(record.tags["Date"]);
  if (!date) date = read_date(record.tags["UTCDate"]);
  return date && (!since || date->earliest >= *since) && (!until || date->latest <= *until);
}

}  // namespace boardlog
