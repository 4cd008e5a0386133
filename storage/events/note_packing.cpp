#include "storage/events/note_packing.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/text/ascii.hpp"
#include "engine/text/byte_marks.hpp"
#include "storage/events/note_frames.hpp"
#include "storage/model/types.hpp"

namespace boardlog {
namespace {

constexpr char packed_mark = 1;
/// The bytes of text that come of one byte of packed numbers.
constexpr std::size_t usual_ratio = 32;

/// The frames that a run can name by a number.
class KnownFrames {
 public:
  /// From 1; 0 if it is not known.
  [[nodiscard]] std::size_t place_of(std::string_view frame) const {
    const auto known = std::span(frames_).first(count_);
    const auto found = std::ranges::find(known, frame);
    return found == known.end() ? 0 : static_cast<std::size_t>(found - known.begin()) + 1;
  }
  [[nodiscard]] std::string_view at(std::uint64_t place) const {
    if (place > count_) throw Damage("its notes name a frame that they do not have");
    return frames_.at(place - 1);
  }
  /// A long frame is never used twice, so that little cannot unpack to very much.
  static bool may_repeat(std::string_view frame) { return frame.size() <= 96; }
  /// The text must outlive the list.
  void offer(std::string_view frame) {
    if (may_repeat(frame) && count_ < frames_.size()) frames_.at(count_++) = frame;
  }

 private:
  std::array<std::string_view, 63> frames_{"c [%clk \1]",
                                           "c [%eval \4] [%clk \1]",
                                           "c [%eval #\5] [%clk \1]",
                                           "c [%clk \2]",
                                           "g 2",
                                           "g 4",
                                           "g 6"};
  std::size_t count_ = 7;
};

bool can_make_a_run(std::string_view frame) {
  return KnownFrames::may_repeat(frame) && std::ranges::any_of(frame, is_gap);
}

class NibbleWriter {
 public:
  void put(std::uint64_t number) {
    for (; number > 7; number >>= 3U) put_nibble((number & 7U) | 8U);
    put_nibble(number);
  }
  /// A fall is the usual thing for a clock, so it gets the lower number.
  void put_difference(std::int64_t difference) {
    put(static_cast<std::uint64_t>(difference < 0 ? -2 * difference - 1 : 2 * difference));
  }
  [[nodiscard]] const std::string& bytes() const { return bytes_; }

 private:
  void put_nibble(std::uint64_t nibble) {
    if (std::exchange(has_half_, !has_half_)) {
      bytes_.back() = static_cast<char>(static_cast<unsigned char>(bytes_.back()) | nibble << 4U);
    } else {
      bytes_.push_back(static_cast<char>(nibble));
    }
  }

  std::string bytes_;
  bool has_half_ = false;
};

class NibbleReader {
 public:
  explicit NibbleReader(std::string_view bytes) : bytes_(bytes) {}

  /// One nibble could only be the padding, since a run takes two or more.
  [[nodiscard]] bool is_at_end() const { return place_ + 1 >= 2 * bytes_.size(); }
  std::uint64_t take() {
    constexpr unsigned most_bits = 39;
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < most_bits && place_ < 2 * bytes_.size(); shift += 3) {
      const unsigned byte = static_cast<unsigned char>(bytes_[place_ / 2]);
      const unsigned nibble = byte >> (place_++ % 2 * 4);
      number |= std::uint64_t{nibble & 7U} << shift;
      if ((nibble & 8U) == 0) return number;
    }
    throw Damage("its notes are cut short");
  }
  std::int64_t take_difference() {
    const auto number = static_cast<std::int64_t>(take());
    return number % 2 == 1 ? -(number + 1) / 2 : number / 2;
  }

 private:
  std::string_view bytes_;
  std::size_t place_ = 0;
};

/// The number that begins a note's line, with the space after it.
std::optional<std::size_t> take_move_count(std::string_view& line) {
  constexpr std::size_t most_digits = 10;
  const std::string_view digits = take_while(line, is_digit);
  const bool has_needless_zero = digits.size() > 1 && digits[0] == '0';
  if (digits.empty() || digits.size() > most_digits || has_needless_zero || !skip(line, " "))
    return std::nullopt;
  std::size_t count = 0;
  for (const char digit : digits) count = 10 * count + static_cast<std::size_t>(digit - '0');
  return count <= UINT32_MAX ? std::optional(count) : std::nullopt;
}

class NotePacker {
 public:
  /// The known frames point into `texts`, which must have room for them all.
  explicit NotePacker(std::string& texts) : texts_(texts) {
    constexpr std::size_t usual_run = 128;
    values_.reserve(usual_run);
  }

  /// False for a line that would not come back as it is.
  bool add(std::string_view line) {
    const auto after = take_move_count(line);
    if (!after || *after < after_) return false;
    const std::size_t known_values = values_.size();
    const std::string_view frame = cut_numbers(line, frame_buffer_, values_);
    if (!can_run_ || *after != after_ + 1 || frame != run_frame_) {
      end_run(known_values);
      begin_run(frame, *after - after_);
    }
    after_ = *after;
    ++run_length_;
    return true;
  }

  const std::string& finish() {
    end_run(values_.size());
    return numbers_.bytes();
  }

 private:
  void begin_run(std::string_view frame, std::size_t step) {
    const std::size_t place = known_.place_of(frame);
    numbers_.put(place);
    numbers_.put(step);
    if (place == 0) {
      texts_.append(frame) += '\n';
      known_.offer(std::string_view(texts_).substr(texts_.size() - 1 - frame.size(), frame.size()));
    }
    run_frame_ = frame;
    can_run_ = can_make_a_run(frame);
  }

  /// The first `count` values are the run's.
  void end_run(std::size_t count) {
    if (can_run_) numbers_.put(run_length_ - 1);
    std::erase_if(run_frame_, std::not_fn(is_gap));
    auto value = values_.begin();
    for (; run_length_ > 0; --run_length_) {
      for (const char gap : run_frame_) {
        std::int64_t& expected =
            expectations_.of(static_cast<FrameGap>(gap), after_ + 1 - run_length_);
        numbers_.put_difference(*value - expected);
        expected = *value++;
      }
    }
    values_.erase(values_.begin(), values_.begin() + static_cast<std::ptrdiff_t>(count));
  }

  std::string& texts_;
  NibbleWriter numbers_;
  KnownFrames known_;
  Expectations expectations_;
  std::size_t after_ = 0;
  std::string frame_buffer_;
  std::string run_frame_;
  std::size_t run_length_ = 0;
  bool can_run_ = false;
  std::vector<std::int64_t> values_;
};

bool has_reserved_bytes(std::string_view lines) {
  unsigned char least = UINT8_MAX;
  for (const char c : lines) least = std::min(least, static_cast<unsigned char>(c));
  return least <= static_cast<unsigned char>(FrameGap::mate);
}

[[gnu::flatten]] void append_note(std::size_t after, std::string_view frame, NibbleReader& numbers,
                                  Expectations& expectations, std::string& lines) {
  constexpr std::int64_t greatest = std::int64_t{1} << 40U;
  const fmt::format_int digits(after);
  lines.append(digits.data(), digits.size()) += ' ';
  while (true) {
    lines += take_while(frame, std::not_fn(is_gap));
    if (frame.empty()) break;
    const auto gap = static_cast<FrameGap>(frame[0]);
    frame.remove_prefix(1);
    std::int64_t& value = expectations.of(gap, after);
    value += numbers.take_difference();
    if (std::abs(value) > greatest) throw Damage("its notes have a number that none can have");
    append_number(gap, value, lines);
  }
  lines += '\n';
}

}  // namespace

[[gnu::flatten]] std::string_view pack_notes(const Notes& notes, std::string& buffer) {
  const std::string_view lines = notes.lines();
  if (!contains(lines, '%') || !lines.ends_with('\n') || has_reserved_bytes(lines)) return lines;
  buffer.assign(1, packed_mark);
  buffer.reserve(lines.size() + 1);
  NotePacker packer(buffer);
  for (ShortLines rest(lines); !rest.is_at_end();) {
    if (!packer.add(rest.take())) return lines;
  }
  const std::string& numbers = packer.finish();
  buffer.append(1, '\0').append(numbers);
  return buffer.size() < lines.size() ? std::string_view(buffer) : lines;
}

std::size_t usual_unpacked_size(std::string_view stored) {
  if (!stored.starts_with(packed_mark)) return stored.size();
  const std::size_t texts = take_until(stored, '\0').size();
  return texts + usual_ratio * stored.size();
}

void unpack_notes(std::string_view stored, Notes& notes) {
  if (!stored.starts_with(packed_mark)) return notes.assign_lines(stored);
  std::string lines;
  lines.reserve(usual_unpacked_size(stored));
  stored.remove_prefix(1);
  std::string_view texts = take_until(stored, '\0');
  NibbleReader numbers(stored);
  KnownFrames known;
  Expectations expectations;
  for (std::size_t after = 0; !numbers.is_at_end();) {
    const std::uint64_t place = numbers.take();
    const std::string_view frame = place == 0 ? take_until(texts, '\n') : known.at(place);
    if (place == 0) known.offer(frame);
    after += numbers.take();
    const std::size_t last = after + (can_make_a_run(frame) ? numbers.take() : 0);
    for (; after < last; ++after) append_note(after, frame, numbers, expectations, lines);
    append_note(after, frame, numbers, expectations, lines);
  }
  notes.assign_lines(lines);
}

}  // namespace boardlog
