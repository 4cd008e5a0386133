#pragma once

// Looking at sixteen bytes in one step. The compiler gives each processor its own instructions for
// that, and every 64-bit one has some.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace boardlog {

using Bytes [[gnu::vector_size(16)]] = unsigned char;
/// What a comparison of `Bytes` gives: all ones in each byte for which it holds.
using ByteFlags = decltype(Bytes{} == 1);

/// Sixteen must be there.
inline Bytes bytes_at(const char* text) {
  Bytes bytes;
  std::memcpy(&bytes, text, sizeof bytes);
  return bytes;
}

/// `marks_of`, by arithmetic alone. The product gathers the top bit of each of eight bytes.
inline std::uint32_t marks_by_arithmetic(ByteFlags flags) {
  const auto gather = [](std::uint64_t word) {
    return static_cast<std::uint32_t>(((word & 0x8080808080808080U) * 0x0002040810204081U) >> 56U);
  };
  std::array<std::uint64_t, 2> words{};
  std::memcpy(words.data(), &flags, sizeof flags);
  return gather(words[0]) | gather(words[1]) << 8U;
}

/// A bit for each byte, with the first lowest.
inline std::uint32_t marks_of(ByteFlags flags) {
#if defined(__SSE2__)
  return static_cast<std::uint32_t>(_mm_movemask_epi8(reinterpret_cast<__m128i>(flags)));
#else
  return marks_by_arithmetic(flags);
#endif
}

/// A bit for each line feed among the 64 bytes from `from`, or among as many as the text has.
inline std::uint64_t line_feeds_from(std::string_view text, std::size_t from) {
  std::uint64_t marks = 0;
  if (text.size() < sizeof(Bytes)) {
    for (std::size_t at = from; at < text.size(); ++at)
      marks |= static_cast<std::uint64_t>(text[at] == '\n') << (at - from);
    return marks;
  }
  for (std::size_t part = 0; part < 64; part += sizeof(Bytes)) {
    // Near the end it takes the last sixteen, and drops the marks of those that come too early.
    const std::size_t at = std::min(from + part, text.size() - sizeof(Bytes));
    const std::uint64_t own = marks_of(bytes_at(text.data() + at) == '\n');
    marks |= own >> std::min(from + part - at, sizeof(Bytes)) << part;
  }
  return marks;
}

/// Gives what `take_until(text, '\n')` would each time, but is quicker for many short lines.
class ShortLines {
 public:
  explicit ShortLines(std::string_view text) : text_(text), ends_(line_feeds_from(text, 0)) {}

  [[nodiscard]] bool is_at_end() const { return start_ >= text_.size(); }

  std::string_view take() {
    while (ends_ == 0) {
      if (window_ + 64 >= text_.size()) return take_to(text_.size());
      window_ += 64;
      ends_ = line_feeds_from(text_, window_);
    }
    const std::size_t end = window_ + static_cast<std::size_t>(std::countr_zero(ends_));
    ends_ &= ends_ - 1;
    return take_to(end);
  }

 private:
  std::string_view take_to(std::size_t end) {
    const std::size_t start = std::min(start_, end);
    start_ = end + 1;
    return {text_.data() + start, end - start};
  }

  std::string_view text_;
  std::size_t start_ = 0;   ///< Of the next line.
  std::size_t window_ = 0;  ///< Where the bytes of `ends_` begin.
  std::uint64_t ends_;
};

}  // namespace boardlog
