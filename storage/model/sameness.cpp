#include "storage/model/sameness.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/hash.hpp"
#include "engine/query/collections.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/byte_marks.hpp"

namespace boardlog {
namespace {

std::vector<std::pair<std::string_view, std::string_view>> sorted_tags(const Tags& tags) {
  std::vector<std::pair<std::string_view, std::string_view>> sorted;
  for (const Tag tag : tags) {
    if (!equal_ignoring_case(tag.key, collections_key)) sorted.emplace_back(tag.key, tag.value);
  }
  std::ranges::sort(sorted);
  return sorted;
}

}  // namespace

std::uint32_t digest_of(const Record& record) {
  // A sum, so that the order of the tags does not count.
  std::uint64_t tags = 0;
  ShortLines values(record.tags.value_lines());
  for (ShortLines keys(record.tags.key_lines()); !keys.is_at_end();) {
    const std::string_view value = values.take();
    if (!equal_ignoring_case(keys.take(), collections_key)) tags += hash_bytes(value);
  }
  const std::uint64_t start = record.has_normal_start() ? 0 : hash_bytes(record.start.fen());
  const std::uint64_t flaw = record.flaw ? hash_bytes(record.flaw->rest) : 0;
  return static_cast<std::uint32_t>(hash_bytes(bytes_of(std::span(record.moves))) +
                                    hash_bytes(record.notes.unbroken_lines(), tags + start + flaw));
}

std::string wide_digest_of(const Record& record) {
  std::string parts;
  const auto add = [&](std::string_view part) {
    parts.append(bytes_of(std::span<const std::size_t>(std::array{part.size()}))).append(part);
  };
  add(record.kind().name());
  add(record.has_normal_start() ? "" : record.start.fen());
  add(bytes_of(std::span(record.moves)));
  add(record.notes.unbroken_lines());
  add(record.flaw ? record.flaw->reason : "");
  add(record.flaw ? record.flaw->rest : "");
  for (const auto& [key, value] : sorted_tags(record.tags)) {
    add(key);
    add(value);
  }
  const XXH128_hash_t hash = XXH3_128bits(parts.data(), parts.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

bool are_duplicates(const Record& one, const Record& other) {
  return one.start == other.start && one.moves == other.moves &&
         (one.notes == other.notes || one.notes.unbroken_lines() == other.notes.unbroken_lines()) &&
         one.flaw == other.flaw &&
         (one.tags == other.tags || sorted_tags(one.tags) == sorted_tags(other.tags));
}

}  // namespace boardlog
