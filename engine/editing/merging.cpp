#include <algorithm>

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

}  // namespace

Result<Record> merged(Record record, const Record& copy) {
  if (copy.start != record.start ||
      std::ranges::mismatch(copy.moves, record.moves).in1 != copy.moves.end())
    return refuse("a record that it would be merged with has other moves");
  const bool is_whole = copy.moves.size() == record.moves.size();
  for (const Tag tag : copy.tags) {
    const bool tells_of_the_end =
        is_one_of(tag.key, std::array{"PlyCount", "FinalFEN"}) || tag.value == "*";
    if ((is_whole || !tells_of_the_end) && says_more(tag, record.tags.find(tag.key)))
      record.tags.set(tag.key, tag.value);
  }
  const std::vector<Note> own = record.notes.all();
  const std::vector<Note> theirs = copy.notes.all();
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
