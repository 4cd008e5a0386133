#include "storage/files/byte_stream.hpp"

#include <utility>

#include <fmt/core.h>

#include "engine/text/unicode.hpp"

namespace boardlog {

Refusal unreadable(std::string_view kind_of_trouble, std::string_view detail) {
  return {kind_of_trouble == trouble::unsupported
              ? printable(detail)
              : fmt::format("the file is {} ({})", kind_of_trouble, printable(detail)),
          Code::unreadable_file,
          {.rule = std::string(kind_of_trouble)}};
}

std::size_t ByteStream::fetch(std::span<char> buffer) {
  if (has_ended_) return 0;
  const auto size = source_(buffer);
  if (!size) failure_ = size.error();
  has_ended_ = size.value_or(0) == 0;
  return size.value_or(0);
}

std::string_view ByteStream::start() {
  constexpr std::size_t tar_header = 512;
  block_.resize(std::max(block_.size(), tar_header));
  while (unread_.size() < tar_header && !has_ended_) {
    const std::size_t size = fetch(std::span(block_).subspan(unread_.size()));
    unread_ = {block_.data(), unread_.size() + size};
  }
  return unread_;
}

std::string_view ByteStream::take_block() {
  constexpr std::size_t block_size = std::size_t{128} << 10U;
  constexpr std::size_t longest_end_mark = 66'000;  // Of a zip file with the longest comment.
  if (unread_.empty()) {
    block_.resize(block_size);
    unread_ = {block_.data(), fetch(block_)};
  }
  if (const std::size_t last = unread_.find_last_not_of('\0'); last != std::string_view::npos)
    size_without_padding_ = size_ + last + 1;
  size_ += unread_.size();
  tail_.erase(0, tail_.size() - std::min(tail_.size(), longest_end_mark));
  tail_ += unread_;
  return std::exchange(unread_, {});
}

Result<std::size_t> ByteStream::read(std::span<char> buffer) {
  std::size_t size = unread_.copy(buffer.data(), buffer.size());
  unread_.remove_prefix(size);
  if (size == 0) size = fetch(buffer);
  if (size == 0 && failure_) return tl::unexpected(*failure_);
  return size;
}

void ByteStream::drain() {
  while (!take_block().empty()) {
  }
}

}  // namespace boardlog
