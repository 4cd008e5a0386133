#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/logs/stream/text_window.hpp"

namespace boardlog {

/// Why bytes cannot be read. These are the `rule` in the facts of the refusal.
namespace trouble {
inline constexpr std::string_view truncated = "truncated";  ///< What came before is sound.
inline constexpr std::string_view damaged = "damaged";      ///< What came before may be altered.
inline constexpr std::string_view unsupported = "unsupported";
}  // namespace trouble

Refusal unreadable(std::string_view kind_of_trouble, std::string_view detail);

/// One layer of a file: its own bytes, those that a compression hides, or those of a member.
class ByteStream {
 public:
  explicit ByteStream(TextSource source) : source_(std::move(source)) {}

  /// The first bytes, enough to tell what they are. Must be called before any are taken.
  std::string_view start();
  /// The next bytes, valid until the next call. Empty at the end, or after a failure.
  std::string_view take_block();
  /// Like `take_block`, in the form of a `TextSource`.
  Result<std::size_t> read(std::span<char> buffer);
  /// Takes all that is left.
  void drain();

  [[nodiscard]] const std::optional<Refusal>& failure() const { return failure_; }
  [[nodiscard]] bool has_ended() const { return has_ended_; }
  /// The last bytes that `take_block` gave: enough to hold any format's end mark.
  [[nodiscard]] std::string_view tail() const { return tail_; }
  /// How many bytes it gave, leaving out any zeros at their end.
  [[nodiscard]] std::uint64_t size_without_padding() const { return size_without_padding_; }

 private:
  std::size_t fetch(std::span<char> buffer);

  TextSource source_;
  std::string block_;
  std::string_view unread_;
  std::string tail_;
  std::uint64_t size_ = 0;
  std::uint64_t size_without_padding_ = 0;
  bool has_ended_ = false;
  std::optional<Refusal> failure_;
};

}  // namespace boardlog
