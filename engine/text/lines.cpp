#include "engine/text/lines.hpp"

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

std::uint64_t count_line_ends(std::string_view text) {
  std::uint64_t count = !text.empty() && is_line_end(text.back()) ? 1 : 0;
  // In blocks that a byte can count, which lets the compiler take 16 characters at a time.
  constexpr std::size_t block = 240;
  for (std::size_t start = 0; start + 1 < text.size(); start += block) {
    const std::size_t length = std::min(block, text.size() - 1 - start);
    const char* bytes = text.data() + start;
    std::uint8_t in_block = 0;
    for (std::size_t n = 0; n < length; ++n) {
      const unsigned lone_cr =
          static_cast<unsigned>(bytes[n] == '\r') & static_cast<unsigned>(bytes[n + 1] != '\n');
      in_block += static_cast<std::uint8_t>(static_cast<unsigned>(bytes[n] == '\n') | lone_cr);
    }
    count += in_block;
  }
  return count;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = take_while(text, [](char c) { return !is_line_end(c); });
  skip(text, "\r");
  skip(text, "\n");
  return line;
}

std::size_t blank_length(std::string_view text) {
  if (text.empty()) return 0;
  return is_space(text[0]) || text[0] == '\x1a' ? 1 : wide_space_length(text);
}

std::string_view skip_blanks(std::string_view text) {
  while (const std::size_t length = blank_length(text)) text.remove_prefix(length);
  return text;
}

}  // namespace boardlog
