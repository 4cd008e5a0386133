#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "engine/core/limits.hpp"
#include "engine/editing/items.hpp"
#include "engine/edits.hpp"
#include "engine/model/images.hpp"
#include "engine/query/header.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/dates.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

bool says_more(Tag tag, std::string_view own) {
  if (!is_informative(own) || own == "*") return is_informative(tag.value);
  const auto date = equal_ignoring_case(tag.key, "Date") ? read_date(tag.value) : std::nullopt;
  const auto own_date = date ? read_date(own) : std::nullopt;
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

auto begins_with(Note::Kind kind) {
  return [kind](Item item) { return item[0].kind == kind; };
}

/// Takes in the tags and notes of copies, each in time that does not grow with those before it.
class Merger {
 public:
  explicit Merger(Record record) : record_(std::move(record)), tag_count_(record_.tags.size()) {
    for (const Tag tag : record_.tags) values_.emplace(fold_case(tag.key), tag.value);
    const std::vector<Note> own = record_.notes.all();
    for (std::span<const Note> left = own; !left.empty();)
      known_items_.insert(Notes::of(take_item(left)).unbroken_lines());
  }

  void add(const Record& copy) {
    const bool is_whole = copy.moves.size() == record_.moves.size();
    for (const Tag tag : copy.tags) {
      const bool tells_of_the_end = is_one_of(tag.key, tags_about_the_end) || tag.value == "*";
      if (is_whole || !tells_of_the_end) add_tag(tag);
    }
    const std::vector<Note> notes = copy.notes.all();
    for (std::span<const Note> left = notes; !left.empty();) add_item(take_item(left));
    if (copy.flaw && copy.flaw != record_.flaw) {
      add_comment(copy.moves.size(), fmt::format("A copy stopped at {}. It goes on: {}",
                                                 copy.flaw->reason, copy.flaw->rest));
    }
  }

  /// New notes go where PGN has their like: glyphs first, then comments, then variations.
  Record finish() && {
    const std::vector<Note> own = record_.notes.all();
    std::span<const Note> left = own;
    Notes notes;
    for (auto& [move, added] : added_) {
      while (!left.empty() && left.front().after < move)
        add_items(std::array{take_item(left)}, notes);
      const std::vector<Item> items = take_items(left, move);
      const auto comments = std::ranges::find_if_not(items, begins_with(Note::Kind::glyph));
      const auto variations = std::ranges::find_if(items, begins_with(Note::Kind::open));
      const auto add_both = [&, &added = added](std::span<const Item> old, Note::Kind kind) {
        add_items(old, notes);
        for (const Note& note : added[kind]) notes.add(note);
      };
      add_both({items.begin(), comments}, Note::Kind::glyph);
      add_both({comments, variations}, Note::Kind::comment);
      add_both({variations, items.end()}, Note::Kind::open);
    }
    add_items(std::array{left}, notes);
    record_.notes = std::move(notes);
    return std::move(record_);
  }

 private:
  /// The values under Annotator2, Annotator3 and so on, up to the first number that may be free.
  struct Others {
    std::set<std::string> values;
    int next = 2;
  };

  [[nodiscard]] std::optional<std::string_view> value_of(std::string_view key) const {
    const auto found = values_.find(fold_case(key));
    return found != values_.end() ? std::optional<std::string_view>(found->second) : std::nullopt;
  }

  void add_tag(Tag tag) {
    const auto own = value_of(tag.key);
    if (!own) {
      add_under(tag.key, tag);
    } else if (says_more(tag, *own)) {
      record_.tags.set(tag.key, tag.value);
      values_[fold_case(tag.key)] = tag.value;
    } else if (says_else(tag, *own) && !equal_ignoring_case(*own, tag.value)) {
      add_beside(tag);
    }
  }

  /// Under the first free numbered key, which no filter reads by itself.
  void add_beside(Tag tag) {
    Others& others = others_[fold_case(tag.key)];
    const auto next_key = [&] { return fmt::format("{}{}", tag.key, others.next); };
    for (; const auto value = value_of(next_key()); ++others.next)
      others.values.insert(fold_case(*value));
    if (!others.values.contains(fold_case(tag.value))) add_under(next_key(), tag);
  }

  void add_under(std::string_view key, Tag tag) {
    if (tag_count_ >= limits::tags)
      return add_comment(0, fmt::format("A copy has {} \"{}\".", tag.key, tag.value));
    record_.tags.add(key, tag.value);
    values_.emplace(fold_case(key), tag.value);
    ++tag_count_;
  }

  void add_comment(std::size_t after, std::string_view text) {
    add_item(std::array{Note{after, Note::Kind::comment, text}});
  }

  void add_item(Item item) {
    if (known_items_.insert(Notes::of(item).unbroken_lines()).second)
      add_items(std::array{item}, added_[item[0].after][item[0].kind]);
  }

  Record record_;
  std::size_t tag_count_;
  std::map<std::string, std::string> values_;  ///< These two are by the key in lower case.
  std::map<std::string, Others> others_;
  std::set<std::string> known_items_;
  std::map<std::size_t, std::map<Note::Kind, Notes>> added_;  ///< By move, and the item's kind.
};

bool is_beginning_of(const Record& copy, const Record& record) {
  return copy.start == record.start &&
         std::ranges::mismatch(copy.moves, record.moves).in1 == copy.moves.end();
}

/// Only a copy with no notes can be turned.
std::optional<Record> turned_to_fit(const Record& copy, const Record& record) {
  if (!copy.notes.empty() || copy.flaw) return std::nullopt;
  for (const Symmetry symmetry : symmetries_of(copy.kind())) {
    if (Record image = image_of(copy, symmetry); is_beginning_of(image, record)) return image;
  }
  return std::nullopt;
}

}  // namespace

Result<Record> merged(Record record, std::span<const Record> copies) {
  const Record line{.start = record.start, .moves = record.moves};
  Merger merger(std::move(record));
  for (const Record& copy : copies) {
    if (is_beginning_of(copy, line)) {
      merger.add(copy);
    } else if (const auto turned = turned_to_fit(copy, line)) {
      merger.add(*turned);
    } else {
      return refuse("a record that it would be merged with has other moves");
    }
  }
  return std::move(merger).finish();
}

Result<Record> merged(Record record, const Record& copy) {
  return merged(std::move(record), std::span(&copy, 1));
}

}  // namespace boardlog
