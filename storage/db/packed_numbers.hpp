#pragma once

#include <algorithm>
#include <bit>
#include <cstring>

#include "storage/db/bytes.hpp"

namespace boardlog {

/// Numbers in as many bits each as the greatest needs.
class PackedNumbers {
 public:
  PackedNumbers() = default;
  /// Throws `Damage` unless the bytes hold that many.
  PackedNumbers(std::string_view bytes, std::size_t count) : bytes_(bytes) {
    if (!bytes.empty()) width_ = static_cast<unsigned char>(bytes.back());
    if (width_ > 64 || bytes.size() != size_of(count, width_))
      throw Damage("packed numbers are cut short");
    mask_ = width_ == 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << width_) - 1;
  }

  std::uint64_t operator[](std::size_t place) const {
    return (word_at(&bytes_[place * width_ / 8]) >> (place * width_ % 8)) & mask_;
  }

  static std::string pack(std::span<const std::uint64_t> numbers) {
    auto width = static_cast<unsigned>(std::bit_width(std::ranges::max(numbers)));
    // One load of eight bytes must hold a number, wherever in a byte it begins.
    if (width > 56) width = 64;
    std::string bytes(size_of(numbers.size(), width), '\0');
    for (std::size_t place = 0; place < numbers.size(); ++place) {
      char* at = &bytes[place * width / 8];
      const std::uint64_t word = word_at(at) | numbers[place] << (place * width % 8);
      std::memcpy(at, &word, sizeof word);
    }
    bytes.back() = static_cast<char>(width);
    return bytes;
  }

 private:
  /// With room for the last load, and then the width.
  static std::size_t size_of(std::size_t count, unsigned width) { return count * width / 8 + 9; }

  static std::uint64_t word_at(const char* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
  }

  std::string_view bytes_;
  unsigned width_ = 0;
  std::uint64_t mask_ = 0;
};

}  // namespace boardlog
