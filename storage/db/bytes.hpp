#pragma once

// The bytes of derived data, and their checksums.

#include <string_view>

#include "engine/core/hash.hpp"
#include "storage/model/types.hpp"

namespace boardlog {

/// It throws `Damage` if too few bytes are left.
using Unpacker = BasicUnpacker<Damage>;

/// A checksum of some numbers and then some texts. It has 47 bits, which SQLite keeps in six bytes.
inline std::int64_t checksum_of(std::initializer_list<std::int64_t> numbers,
                                std::initializer_list<std::string_view> texts) {
  std::uint64_t hash = hash_bytes(bytes_of(std::span(numbers)));
  for (const std::string_view text : texts) hash = hash_bytes(text, hash);
  return static_cast<std::int64_t>(hash >> 17U);
}

}  // namespace boardlog
