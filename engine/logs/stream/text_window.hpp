#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/rejection.hpp"

namespace boardlog {

/// How far past its own end a reader may look to tell where a game ends.
inline constexpr std::size_t lookahead = std::size_t{64} << 10U;

/// Fills the start of the buffer with UTF-8 text, and says how much; 0 at the end.
using TextSource = std::function<Result<std::size_t>(std::span<char> buffer)>;

/// A source that gives text already in memory, which must outlive it.
TextSource source_of(std::string_view text);

/// The unread part of a stream, as far as it has been fetched. It grows to hold one game of the
/// greatest size and no further, whatever the length of the stream.
class TextWindow {
 public:
  explicit TextWindow(TextSource source) : source_(std::move(source)) {}

  [[nodiscard]] std::string_view text() const { return {buffer_.data() + start_, end_ - start_}; }
  /// Whether `text` reaches the end of the stream.
  [[nodiscard]] bool is_last() const { return is_last_; }
  /// The line on which `text` begins, from 1.
  [[nodiscard]] std::uint64_t line() const { return line_; }
  /// Why the stream ended early, if it did.
  [[nodiscard]] const std::optional<Refusal>& failure() const { return failure_; }

  /// Fetches more, at least doubling `text` so that rereading it costs linear time in all.
  /// False if the window cannot grow.
  bool extend();
  void advance(std::size_t length);

 private:
  TextSource source_;
  std::vector<char> buffer_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  std::uint64_t line_ = 1;
  bool after_carriage_return_ = false;
  bool is_last_ = false;
  std::optional<Refusal> failure_;
};

}  // namespace boardlog
