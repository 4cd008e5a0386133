#include "storage/model/sameness.hpp"

#include <algorithm>

#include "engine/core/hash.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

std::vector<std::pair<std::string_view, std::string_view>> sorted_tags(const Tags& tags) {
  std::vector<std::pair<std::string_view, std::string_view>> sorted;
  for (const Tag tag : tags) sorted.emplace_back(tag.key, tag.value);
  std::ranges::sort(sorted);
  return sorted;
}

}  // namespace

std::uint32_t digest_of(const Record& record) {
  // A sum, so that the order of the tags does not count.
  std::uint64_t tags = 0;
  for (std::string_view values = record.tags.value_lines(); !values.empty();)
    tags += hash_bytes(take_until(values, '\n'));
  const std::uint64_t start = record.has_normal_start() ? 0 : hash_bytes(record.start.fen());
  const std::uint64_t flaw = record.flaw ? hash_bytes(record.flaw->rest) : 0;
  return static_cast<std::uint32_t>(hash_bytes(bytes_of(std::span(record.moves))) +
                                    hash_bytes(record.notes.lines(), tags + start + flaw));
}

bool are_duplicates(const Record& one, const Record& other) {
  return one.start == other.start && one.moves == other.moves && one.notes == other.notes &&
         one.flaw == other.flaw &&
         (one.tags == other.tags || sorted_tags(one.tags) == sorted_tags(other.tags));
}

}  // namespace boardlog
