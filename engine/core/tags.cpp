#include "engine/core/tags.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/byte_marks.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

std::uint64_t bit_of_key(std::string_view key) {
  if (key.empty()) return 1;
  const auto letter = [](char c) { return static_cast<unsigned char>(c) | 0x20U; };
  return std::uint64_t{1} << (7 * key.size() + std::size_t{3} * letter(key.front()) +
                              letter(key.back())) %
                                 64;
}

}  // namespace

Tags::Iterator& Tags::Iterator::operator++() {
  done_ = keys_.empty();
  tag_ = {take_until(keys_, '\n'), take_until(values_, '\n')};
  return *this;
}

Tags::Tags(std::initializer_list<Tag> tags) {
  for (const Tag tag : tags) add(tag.key, tag.value);
}

[[gnu::flatten]] void Tags::add(std::string_view key, std::string_view value) {
  if (std::ranges::count(key, '\n') > 0 || contains(value, '\n')) {
    throw std::invalid_argument("a tag cannot hold a line break");
  }
  keys_.append(key).push_back('\n');
  values_.append(value).push_back('\n');
  key_bits_ |= bit_of_key(key);
}

void Tags::set(std::string_view key, std::string_view value) {
  if (!find(key)) return add(key, value);
  Tags changed;
  bool placed = false;
  for (const Tag tag : *this) {
    if (!equal_ignoring_case(tag.key, key)) {
      changed.add(tag.key, tag.value);
    } else if (!placed) {
      changed.add(tag.key, value);
      placed = true;
    }
  }

  *this = std::move(changed);
}

void Tags::erase(std::string_view key) {
  Tags kept;
  for (const Tag tag : *this) {
    if (!equal_ignoring_case(tag.key, key)) kept.add(tag.key, tag.value);
  }
  *this = std::move(kept);
}

void Tags::clear() {
  keys_.clear();
  values_.clear();
  key_bits_ = 0;
}

[[gnu::flatten]] std::optional<std::string_view> Tags::find(std::string_view key) const {
  if ((key_bits_ & bit_of_key(key)) == 0) return std::nullopt;
  std::size_t place = 0;
  for (ShortLines keys(keys_); !keys.is_at_end(); ++place) {
    const std::string_view own = keys.take();
    if (own.size() != key.size() || !equal_ignoring_case(own, key)) continue;
    ShortLines values(values_);
    for (; place > 0; --place) values.take();
    return values.take();
  }
  return std::nullopt;
}

std::size_t Tags::size() const { return static_cast<std::size_t>(std::ranges::count(keys_, '\n')); }

void Tags::assign_lines(std::string_view keys, std::string_view values) {
  values_ = values;
  // One game after another mostly has the same keys.
  if (keys == keys_) return;
  keys_ = keys;
  key_bits_ = 0;
  for (ShortLines rest(keys_); !rest.is_at_end();) key_bits_ |= bit_of_key(rest.take());
}

std::optional<std::string> tag_fault(Tag tag) {
  if (!is_text(tag.key) || !is_text(tag.value)) return "a tag must be UTF-8 text";
  if (tag.key.empty() || !std::ranges::all_of(tag.key, is_tag_key_byte)) {
    return fmt::format("\"{}\" cannot name a tag: use letters, digits and _", excerpt(tag.key));
  }
  if (tag.value.find_first_of("\r\n") != std::string_view::npos) {
    return fmt::format("the tag {} cannot hold a line break", excerpt(tag.key));
  }
  return std::nullopt;
}

}  // namespace boardlog
