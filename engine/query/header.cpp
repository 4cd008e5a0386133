#include "engine/query/header.hpp"

#include <algorithm>
#include <atomic>

namespace boardlog {

TagColumns::TagColumns() {
  static std::atomic<std::uint64_t> made;
  serial_ = ++made;
}

TagReader<std::string_view> tag_text(std::string key) {
  return {std::move(key), [](std::string_view value) { return value; }};
}

bool is_informative(std::string_view value) {
  return std::ranges::any_of(value,
                             [](char c) { return c != '?' && c != '.' && c != '-' && c != ' '; });
}

}  // namespace boardlog
