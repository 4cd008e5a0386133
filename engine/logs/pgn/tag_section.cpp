#include "engine/logs/pgn/tag_section.hpp"

#include <fmt/core.h>

#include "engine/logs/pgn/results.hpp"
#include "engine/logs/pgn/tag_reader.hpp"
#include "engine/logs/written/sizes.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/lines.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

void TagSection::take_plain_tags(std::string_view& text) {
  for (std::string_view after = text;
       after.starts_with('[') && count_ < limits::tags && !game_.start; text = after) {
    const auto tag = take_plain_tag(after);
    if (!tag || earlier_value(tag->key)) return;
    add(*tag, 0);
    take_while(after, is_line_end);
  }
}

bool TagSection::take(std::string_view& text, std::size_t offset, bool is_after_empty_line) {
  std::string_view after = text;
  const auto tag = take_tag(after, scratch_);
  if (!tag) {
    take_malformed(text, offset);
    return true;
  }
  const auto earlier = earlier_value(tag->key);
  if (begins_next_game(*tag, earlier.has_value(), is_after_empty_line, after)) return false;
  is_double_spaced_ = game_.start && is_after_empty_line;
  if (earlier != tag->value) add(*tag, offset);
  text = after;
  return true;
}

void TagSection::take_malformed(std::string_view& text, std::size_t offset) {
  const std::string_view line = trim(take_line(text));
  ++count_;
  if (game_.fault) return;
  game_.fail({"malformed tag",
              fmt::format("the tag {} is cut off or malformed; one looks like [Round \"1\"]",
                          excerpt(line)),
              offset});
}

void TagSection::add(Tag tag, std::size_t offset) {
  if (++count_ > most_written_tags) return game_.fail(over_limit(limits::tags, "tags", offset));
  if (tag.key == "ResultText" && stands_in_for(game_.tags["Result"], tag.value))
    return game_.tags.set("Result", tag.value);
  game_.tags.add(tag.key, tag.value);
  if (!equal_ignoring_case(tag.key, "FEN") || trim(tag.value).empty()) return;
  if (game_.start) game_.fail(bad_start("it has two different FEN tags", offset));
  game_.start = tag.value;
}

std::optional<std::string_view> TagSection::earlier_value(std::string_view key) const {
  return count_ <= most_written_tags ? game_.tags.find(key) : std::nullopt;
}

/// A game with no moves ends where its tags begin again, or with the paragraph that has its FEN.
bool TagSection::begins_next_game(Tag tag, bool is_repeated, bool is_after_empty_line,
                                  std::string_view after) const {
  const bool is_event = equal_ignoring_case(tag.key, "Event");
  if (is_repeated) {
    return is_event || is_after_empty_line ||
           equal_ignoring_case(tag.key, (*game_.tags.begin()).key);
  }
  if (game_.fault) return is_event;
  if (!game_.start || !is_after_empty_line || is_double_spaced_) return false;
  // A file may have an empty line after every tag.
  const std::string_view gap = take_while(after, is_space);
  const bool stands_alone = count_line_ends(gap) > 1 && after.starts_with('[');
  return !stands_alone && is_one_of(tag.key, std::array{"Event", "Site", "Date", "White"});
}

}  // namespace boardlog
