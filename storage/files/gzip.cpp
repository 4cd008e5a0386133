#include "storage/files/gzip.hpp"

#include <cstring>
#include <memory>

#define ZLIB_CONST
#include <zlib.h>

#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

class Inflater {
 public:
  explicit Inflater(ByteStream& packed) : packed_(packed) {
    constexpr int gzip_only = 16;
    if (inflateInit2(&zlib_, MAX_WBITS + gzip_only) != Z_OK) throw std::bad_alloc();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&zlib_); }

  Result<std::size_t> read(std::span<char> buffer) {
    zlib_.next_out = reinterpret_cast<Bytef*>(buffer.data());
    zlib_.avail_out = static_cast<uInt>(buffer.size());
    while (zlib_.avail_out == buffer.size()) {
      if (input_.empty()) input_ = packed_.take_block();
      const bool is_last = input_.empty();
      // Zeros may pad a member. Anything else after it must be another member.
      if (is_between_members_) take_while(input_, [](char c) { return c == '\0'; });
      if (is_between_members_ && input_.empty() && !is_last) continue;
      const int status = step();
      if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
        return tl::unexpected(
            unreadable(trouble::damaged, zlib_.msg != nullptr ? zlib_.msg : "gzip"));
      if (is_last && zlib_.avail_out == buffer.size()) return end();
    }
    return buffer.size() - zlib_.avail_out;
  }

 private:
  int step() {
    if (!input_.empty() && std::exchange(is_between_members_, false)) inflateReset(&zlib_);
    zlib_.next_in = reinterpret_cast<const Bytef*>(input_.data());
    zlib_.avail_in = static_cast<uInt>(input_.size());
    const int status = inflate(&zlib_, Z_NO_FLUSH);
    input_.remove_prefix(input_.size() - zlib_.avail_in);
    is_between_members_ = status == Z_STREAM_END;
    return status;
  }

  [[nodiscard]] Result<std::size_t> end() const {
    if (packed_.failure()) return tl::unexpected(*packed_.failure());
    if (is_between_members_) return 0;
    return tl::unexpected(ends_like_a_whole_member()
                              ? unreadable(trouble::damaged, "its data runs past its end")
                              : unreadable(trouble::truncated, "unexpected end of file"));
  }

  /// Damage near the end can make the decoder run through the trailer, as if the file were cut off.
  /// The trailer then still gives about the right size, which the end of a cut file seldom does.
  [[nodiscard]] bool ends_like_a_whole_member() const {
    constexpr std::uint32_t greatest_drift = std::uint32_t{1} << 20U;
    constexpr std::size_t trailer = 8;
    const std::string_view tail = packed_.tail();
    if (tail.size() < trailer) return false;
    const auto number_at = [&](std::size_t from_end) {
      std::uint32_t number = 0;
      std::memcpy(&number, &tail[tail.size() - from_end], sizeof number);
      return number;
    };
    // A cut within the trailer, after the checksum, has spared all the data.
    for (std::size_t from_end = 4; from_end < trailer; ++from_end) {
      if (number_at(from_end) == zlib_.adler) return false;
    }
    return number_at(4) - static_cast<std::uint32_t>(zlib_.total_out) + greatest_drift <=
           2 * greatest_drift;
  }

  ByteStream& packed_;
  z_stream zlib_{};
  std::string_view input_;
  bool is_between_members_ = false;
};

}  // namespace

TextSource gunzipped(ByteStream& packed) {
  return [inflater = std::make_shared<Inflater>(packed)](std::span<char> buffer) {
    return inflater->read(buffer);
  };
}

}  // namespace boardlog
