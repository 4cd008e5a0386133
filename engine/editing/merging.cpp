#include <algorithm>

#include <fmt/core.h>

#include "engine/editing/items.hpp"
#include "engine/edits.hpp"
#include "engine/query/header.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/dates.hpp"

namespace boardlog {
namespace {

bool says_more(Tag tag, std::optional<std::string_view> own) {
  if (!own) return true;
  if (!is_informative(*own) || *own == "*") return is_informative(tag.value);
  const auto date = equal_ignoring_case(tag.key, "Date") ? read_date(tag.value) : std::nullopt;
  const auto own_date = date ? read_date(*own) : std::nullopt;
  return own_date && date->latest - date->earliest < own_date->latest - own_date->earliest;
}

/// Whether a value that does not replace the game's own still tells something.
bool says_else(Tag tag, std::string_view own) {
  if (!is_informative(tag.value) || tag.value == "*" ||
      is_one_of(tag.key, std::array{"FEN", "SetUp"}))
    return false;
  if (equal_ignoring_case(tag.key, "Result"))
    return outcome_of(tag.value) == Outcome::unknown || outcome_of(tag.value) != outcome_of(own);
  return !equal_ignoring_case(tag.key, "Date") || !read_date(tag.value);
}

/// Under the first free key of Annotator2, Annotator3 and so on, which no filter reads by itself.
void add_beside(Tag tag, Tags& tags) {
  std::string key(tag.key);
  for (int number = 2; tags.find(key); ++number) {
    if (equal_ignoring_case(tags[key], tag.value)) return;
    key = fmt::format("{}{}", tag.key, number);
  }
  tags.add(key, tag.value);
}

}  // namespace

Result<Record> merged(Record record, const Record& copy) {
  if (copy.start != record.start ||
      std::ranges::mismatch(copy.moves, record.moves).in1 != copy.moves.end())
    return refuse("a record that it would be merged with has other moves");
  const bool is_whole = copy.moves.size() == record.moves.size();
  for (const Tag tag : copy.tags) {
    const bool tells_of_the_end =
        is_one_of(tag.key, std::array{"PlyCount", "FinalFEN"}) || tag.value == "*";
    if (tells_of_the_end && !is_whole) continue;
    if (says_more(tag, record.tags.find(tag.key))) {
      record.tags.set(tag.key, tag.value);
    } else if (says_else(tag, record.tags[tag.key])) {
      add_beside(tag, record.tags);
    }
  }
  Notes copied = copy.notes;
  if (copy.flaw && copy.flaw != record.flaw)
    copied.add(
        {copy.moves.size(), Note::Kind::comment,
         fmt::format("A copy stopped at {}. It goes on: {}", copy.flaw->reason, copy.flaw->rest)});
  const std::vector<Note> own = record.notes.all();
  const std::vector<Note> theirs = copied.all();
  std::span<const Note> own_left = own;
  std::span<const Note> theirs_left = theirs;
  Notes notes;
  for (std::size_t move = 0; move <= record.moves.size(); ++move) {
    std::vector<Item> items = take_items(own_left, move);
    for (const Item item : take_items(theirs_left, move)) {
      if (std::ranges::none_of(items, [&](Item other) { return std::ranges::equal(item, other); }))
        insert_item(items, item);
    }
    add_items(items, notes);
  }
  record.notes = std::move(notes);
  return record;
}

}  // namespace boardlog
