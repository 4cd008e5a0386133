#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>

namespace boardlog {

struct Tag {
  std::string_view key;
  std::string_view value;
  bool operator==(const Tag&) const = default;
};

/// A game's tags, in order and as written. Keys are looked up in any letter case.
///
/// They are held as two texts of a line per tag, which is also how they are stored: games are
/// loaded by the million, and this costs no allocation per tag. So no tag holds a line break.
class Tags {
 public:
  class Iterator {
   public:
    using value_type = Tag;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    Iterator(std::string_view keys, std::string_view values) : keys_(keys), values_(values) {
      ++*this;
    }
    Tag operator*() const { return tag_; }
    Iterator& operator++();
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return done_; }

   private:
    std::string_view keys_;
    std::string_view values_;
    Tag tag_;
    bool done_ = true;
  };

  Tags() = default;
  Tags(std::initializer_list<Tag> tags);

  /// Adds a tag at the end. Throws std::invalid_argument if it holds a line break.
  void add(std::string_view key, std::string_view value);
  /// Gives `key` this one value: in its place if it is there, else at the end.
  void set(std::string_view key, std::string_view value);
  void erase(std::string_view key);
  void clear();

  [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const;
  /// The value, or empty text if there is no such tag.
  [[nodiscard]] std::string_view operator[](std::string_view key) const {
    return find(key).value_or("");
  }
  [[nodiscard]] bool empty() const { return keys_.empty(); }
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] Iterator begin() const { return {keys_, values_}; }
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }

  [[nodiscard]] const std::string& key_lines() const { return keys_; }
  [[nodiscard]] const std::string& value_lines() const { return values_; }
  void assign_lines(std::string_view keys, std::string_view values);

  bool operator==(const Tags& other) const {
    return keys_ == other.keys_ && values_ == other.values_;
  }

 private:
  std::string keys_;
  std::string values_;
  std::uint64_t key_bits_ = 0;  ///< One for each key, since most that are asked for are not there.
};

/// Whether PGN and PDN can carry this byte in a tag's name.
constexpr bool is_tag_key_byte(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return (code | 0x20U) - 'a' < 26 || code - unsigned{'0'} < 10 || code >= 0x80 || byte == '_' ||
         byte == '-' || byte == '+' || byte == '#' || byte == ':' || byte == '.';
}

/// Why a tag that did not come from PGN or PDN could not be kept and written out again.
std::optional<std::string> tag_fault(Tag tag);

}  // namespace boardlog
