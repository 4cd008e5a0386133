#pragma once

// The numbers in a note, and the gaps that they leave. A number is cut out only if it is spelt just
// as it would be written back; whatever else there is stays in the frame as text.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace boardlog {

/// Each is a byte of a frame. They are stored, so never renumber them.
enum class FrameGap : char {
  clock = 1,   ///< "0:02:58", in seconds.
  fine_clock,  ///< "0:02:58.4", in tenths.
  elapsed,     ///< "0:00:07", in seconds.
  lead,        ///< "-0.3" or "1.25", in hundredths.
  mate,        ///< "-3".
};

constexpr bool is_gap(char c) { return c >= char(FrameGap::clock) && c <= char(FrameGap::mate); }

/// Gives the note's frame, which it may write into `frame`, and adds the numbers that were in its
/// gaps to `values`.
std::string_view cut_numbers(std::string_view note, std::string& frame,
                             std::vector<std::int64_t>& values);

void append_number(FrameGap gap, std::int64_t value, std::string& text);

/// Tells what a gap's next value will be near.
class Expectations {
 public:
  /// For the note that follows so many moves. Set it to the value that then comes.
  std::int64_t& of(FrameGap gap, std::size_t after) {
    const auto place = static_cast<std::size_t>(gap);
    if (gap == FrameGap::elapsed) return last_[place][0] = 0;
    // Both clocks begin alike.
    if (gap <= FrameGap::fine_clock && last_[place][after % 2] == 0)
      last_[place][after % 2] = last_[place][1 - after % 2];
    return last_[place][gap <= FrameGap::fine_clock ? after % 2 : 0];
  }

 private:
  std::array<std::array<std::int64_t, 2>, static_cast<std::size_t>(FrameGap::mate) + 1> last_{};
};

}  // namespace boardlog
