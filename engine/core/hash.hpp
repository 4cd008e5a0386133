#pragma once

#include <cstdint>
#include <string_view>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "engine/core/packing.hpp"

namespace boardlog {

/// XXH3, whose values are frozen. Pass one hash as the seed of the next to chain them.
inline std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0) {
  return XXH3_64bits_withSeed(bytes.empty() ? "" : bytes.data(), bytes.size(), seed);
}

}  // namespace boardlog
