#include "engine/model/doubts.hpp"

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/dates.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

std::string_view result_shown_by(const Position& last) {
  return last.score().empty() ? spelling_of(last.outcome()) : last.score();
}

}  // namespace

std::optional<std::string> doubt_about(Tag tag, std::optional<GameKind> kind) {
  const auto is_not = [&](std::string_view what) {
    return fmt::format("{} \"{}\" is not {}", tag.key, excerpt(tag.value), what);
  };
  if (tag.value.find_first_not_of("?.*-") == std::string_view::npos) return std::nullopt;
  const bool is_a_result = kind ? points_of(tag.value, *kind).has_value()
                                : points_of(tag.value) || is_result_of_some_kind(tag.value);
  if (equal_ignoring_case(tag.key, "Result") && !is_a_result)
    return is_not("a result such as 1-0, 0-1 or 1/2-1/2, so the game counts as unfinished");
  if (is_one_of(tag.key, std::array{"Date", "UTCDate", "EventDate"}) && !read_date(tag.value))
    return is_not("a date such as 2019.03.07");
  if (is_one_of(tag.key, std::array{"WhiteElo", "BlackElo", "WhiteRating", "BlackRating"}) &&
      !parse_number<unsigned>(tag.value))
    return is_not("a rating such as 1850");
  return std::nullopt;
}

std::optional<std::string> doubt_about_result(const Tags& tags, const Position& last) {
  const Outcome shown = last.outcome();
  if (shown == Outcome::unknown) return std::nullopt;
  const auto tagged = points_of(tags["Result"], last.kind());
  if (!tagged || tagged->outcome() == shown) return std::nullopt;
  return fmt::format("the Result tag says {}, but the board shows {}; the tag counts",
                     excerpt(tags["Result"]), result_shown_by(last));
}

std::optional<std::string> doubt_about_open_result(const Tags& tags, const Position& last) {
  const auto tag = tags.find("Result");
  if (!tag || points_of(*tag, last.kind()) || last.outcome() == Outcome::unknown)
    return std::nullopt;
  return fmt::format(
      "the Result tag says {}, but the board shows {}; the tag counts until it is set or unset",
      excerpt(*tag), result_shown_by(last));
}

}  // namespace boardlog
