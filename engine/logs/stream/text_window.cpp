#include "engine/logs/stream/text_window.hpp"

#include <algorithm>
#include <cstring>

#include "engine/core/limits.hpp"
#include "engine/text/lines.hpp"

namespace boardlog {

TextSource source_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable -> Result<std::size_t> {
    const std::size_t size = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(size);
    return size;
  };
}

bool TextWindow::extend() {
  constexpr std::size_t first_size = std::size_t{8} << 10U;
  constexpr std::size_t working_size = std::size_t{1} << 20U;
  constexpr std::size_t greatest_size = limits::written_bytes + 2 * lookahead;
  const std::size_t held = end_ - start_;
  if (is_last_ || held >= greatest_size) return false;

  // It grows only as it is filled, since most logs are tiny and each page that is touched costs
  // time.
  const std::size_t usual = std::clamp(4 * end_, first_size, working_size);
  if (held > 0) std::memmove(buffer_.data(), buffer_.data() + start_, held);
  start_ = 0;
  end_ = held;
  const std::size_t wanted = std::min(2 * held + 1, greatest_size);
  buffer_.resize(std::max({buffer_.size(), usual, wanted}));
  while (end_ < wanted && !is_last_) {
    const auto size = source_(std::span(buffer_).subspan(end_));
    if (!size) failure_ = size.error();
    is_last_ = size.value_or(0) == 0;
    end_ += size.value_or(0);
  }
  return true;
}

void TextWindow::advance(std::size_t length) {
  const std::string_view passed = text().substr(0, length);
  if (passed.empty()) return;
  const bool ends_split_line_end = after_carriage_return_ && passed.front() == '\n';
  line_ += count_line_ends(passed) - (ends_split_line_end ? 1 : 0);
  after_carriage_return_ = passed.back() == '\r';
  start_ += passed.size();
}

}  // namespace boardlog
