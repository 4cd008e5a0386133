#include "storage/events/note_frames.hpp"

#include <fmt/format.h>

#include "engine/model/clocks.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

struct CutNumber {
  FrameGap gap;
  std::int64_t value;
};

bool has_digit_at(std::string_view text, std::size_t place) {
  return place < text.size() && is_digit(text[place]);
}

std::int64_t digit_at(std::string_view text, std::size_t place) { return text[place] - '0'; }

/// Of up to six digits, with no needless zero.
std::optional<std::int64_t> take_whole(std::string_view& text) {
  const std::string_view digits = take_while(text, is_digit);
  if (digits.empty() || digits.size() > 6 || (digits[0] == '0' && digits.size() > 1))
    return std::nullopt;
  std::int64_t number = 0;
  for (const char digit : digits) number = 10 * number + (digit - '0');
  return number;
}

std::optional<CutNumber> take_time(std::string_view& text, FrameGap gap) {
  std::optional<std::int64_t> time = take_whole(text);
  for (int field = 0; field < 2; ++field) {
    if (!time || !has_digit_at(text, 2) || text[0] != ':' || text[1] < '0' || text[1] > '5')
      return std::nullopt;
    time = 60 * *time + 10 * digit_at(text, 1) + digit_at(text, 2);
    text.remove_prefix(3);
  }
  if (gap != FrameGap::clock || !has_digit_at(text, 1) || text[0] != '.')
    return CutNumber{gap, time.value_or(0)};
  const std::int64_t tenths = 10 * time.value_or(0) + digit_at(text, 1);
  text.remove_prefix(2);
  return CutNumber{FrameGap::fine_clock, tenths};
}

std::optional<CutNumber> take_evaluation(std::string_view& text, FrameGap gap) {
  const bool is_negative = skip(text, "-");
  std::optional<std::int64_t> size = take_whole(text);
  if (size && gap == FrameGap::lead) {
    if (!has_digit_at(text, 1) || text[0] != '.') return std::nullopt;
    const bool has_hundredths = has_digit_at(text, 2) && text[2] != '0';
    size = 100 * *size + 10 * digit_at(text, 1) + (has_hundredths ? digit_at(text, 2) : 0);
    text.remove_prefix(has_hundredths ? 3 : 2);
  }
  if (!size || (is_negative && size == 0)) return std::nullopt;
  return CutNumber{gap, is_negative ? -*size : *size};
}

/// Passes over the name of a command whose argument may be cut out.
std::optional<FrameGap> take_gap(std::string_view& text) {
  if (skip(text, "%eval ")) return skip(text, "#") ? FrameGap::mate : FrameGap::lead;
  const bool is_clock = skip(text, "%clk ");
  if (!is_clock && !skip(text, "%emt ")) return std::nullopt;
  if (has_digit_at(text, 1)) skip(text, "0");
  return is_clock ? FrameGap::clock : FrameGap::elapsed;
}

void append_whole(std::int64_t number, std::string& text) {
  if (number >= 0 && number < 10) return text.push_back(static_cast<char>('0' + number));
  const fmt::format_int digits(number);
  text.append(digits.data(), digits.size());
}

}  // namespace

[[gnu::flatten]] std::string_view cut_numbers(std::string_view note, std::string& frame,
                                              std::vector<std::int64_t>& values) {
  if (const auto seconds = note.starts_with("c ") ? plain_clock_in(note.substr(2)) : std::nullopt) {
    values.push_back(*seconds);
    return "c [%clk \1]";
  }
  frame.clear();
  for (std::size_t sign = note.find('%'); sign != std::string_view::npos; sign = note.find('%')) {
    std::string_view rest = note.substr(sign);
    const std::optional<FrameGap> gap = take_gap(rest);
    const std::size_t before = gap ? note.size() - rest.size() : sign + 1;
    frame += note.substr(0, before);
    note.remove_prefix(before);
    if (!gap) continue;
    const auto number =
        *gap >= FrameGap::lead ? take_evaluation(rest, *gap) : take_time(rest, *gap);
    if (!number) continue;
    frame += static_cast<char>(number->gap);
    values.push_back(number->value);
    note = rest;
  }
  return frame += note;
}

void append_number(FrameGap gap, std::int64_t value, std::string& text) {
  const auto digit = [](std::int64_t number) { return static_cast<char>('0' + number % 10); };
  if (gap == FrameGap::mate) return append_whole(value, text);
  if (gap == FrameGap::lead) {
    if (value < 0) text += '-';
    value = std::abs(value);
    append_whole(value / 100, text);
    text += {'.', digit(value / 10)};
    if (value % 10 != 0) text += digit(value);
    return;
  }
  const std::int64_t seconds = gap == FrameGap::fine_clock ? value / 10 : value;
  append_whole(seconds / 3600, text);
  text += {':', digit(seconds / 600 % 6), digit(seconds / 60),
           ':', digit(seconds / 10 % 6),  digit(seconds)};
  if (gap == FrameGap::fine_clock) text += {'.', digit(value)};
}

}  // namespace boardlog
