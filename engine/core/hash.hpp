#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace boardlog {

static_assert(std::endian::native == std::endian::little, "stored hashes assume this byte order");

template <class T, std::size_t extent>
std::string_view bytes_of(std::span<T, extent> items) {
  return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

/// XXH3, whose values are frozen. Pass one hash as the seed of the next to chain them.
inline std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0) {
  return XXH3_64bits_withSeed(bytes.empty() ? "" : bytes.data(), bytes.size(), seed);
}

}  // namespace boardlog
