#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace boardlog {

/// How a game ended. It is named by the score as it is written, which is all that a tag says. The
/// last three are an arbiter's: no position gives them.
enum class Outcome : std::uint8_t { one_nil, draw, nil_one, unknown, nil_nil, half_nil, nil_half };
inline constexpr std::size_t outcome_count = 7;

/// What a game gave each side, in thousandths of a win.
struct Points {
  static constexpr int win = 1000;

  int first = 0;           ///< Of the side that normally moves first.
  int second = 0;          ///< Of the other.
  bool was_played = true;  ///< False for a forfeit.

  /// A point that is shared unevenly, but no more so than three to one, is a draw.
  [[nodiscard]] Outcome outcome() const;
  bool operator==(const Points&) const = default;
};

/// Reads any result: 1-0, ½-½, 1:0, +/-, 1F-0F, 0-0, 1/2-0, 1+ - 1-, 1.01-0.99, 4-6. Some of these
/// are also moves or glyphs, so this is for text that is known to be a result, as the tag's is.
std::optional<Points> points_of(std::string_view result);
/// Nothing for `unknown`.
std::optional<Points> points_of(Outcome outcome);

/// Reads only the results that cannot be taken for a move: 1-0, 2-0, 1/2-1/2, ½-½, 1-1.
Outcome outcome_of(std::string_view result);

/// "1-0", "1/2-1/2", "0-1", "*", "0-0", "1/2-0" or "0-1/2".
std::string_view spelling_of(Outcome outcome);

}  // namespace boardlog
