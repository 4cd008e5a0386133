#include "engine/text/dates.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <vector>

#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

struct Field {
  int value = 0;  ///< 0 where it is not known.
  bool is_year = false;
  bool is_month_name = false;
};

struct Fields {
  std::array<Field, 3> items;
  std::size_t count = 0;
};

int month_named(std::string_view word) {
  constexpr std::array<std::string_view, 12> months{
      "january", "february", "march",     "april",   "may",      "june",
      "july",    "august",   "september", "october", "november", "december"};
  const auto* month = std::ranges::find_if(months, [&](std::string_view name) {
    return word.size() >= 3 && equal_ignoring_case(word, name.substr(0, word.size()));
  });
  return month == months.end() ? 0 : static_cast<int>(month - months.begin()) + 1;
}

/// The first three numbers or month names; a time of day or a second date after them is left.
Fields split(std::string_view text) {
  Fields fields;
  const auto is_figure = [](char c) { return is_digit(c) || c == '?'; };
  while (!text.empty() && fields.count < fields.items.size()) {
    const std::string_view figures = take_while(text, is_figure);
    const int number = parse_number<int>(figures).value_or(0);
    if (figures.size() == 8 && fields.count == 0) {
      return {{{{number / 10000, true}, {number / 100 % 100}, {number % 100}}}, 3};
    }
    if (!figures.empty()) {
      fields.items[fields.count++] = {number, figures.size() == 4};
    } else if (const int month = month_named(take_while(text, is_letter)); month != 0) {
      fields.items[fields.count++] = {month, false, true};
    }
    take_while(text, [&](char c) { return !is_figure(c) && !is_letter(c); });
  }
  return fields;
}

/// Sorted, and with no century.
std::vector<int> known_numbers(std::string_view text) {
  std::vector<int> numbers;
  for (const Field& field : split(text).items) {
    if (field.value != 0) numbers.push_back(field.value % 100);
  }
  std::ranges::sort(numbers);
  return numbers;
}

std::optional<DateRange> range_of(int year, int month, int day) {
  if (year == 0 || month > 12) return std::nullopt;
  const int last_month = month == 0 ? 12 : month;
  const auto last_day = static_cast<int>(
      static_cast<unsigned>((std::chrono::year(year) / last_month / std::chrono::last).day()));
  if (day > last_day) return std::nullopt;
  return DateRange{year * 10000 + std::max(month, 1) * 100 + std::max(day, 1),
                   year * 10000 + last_month * 100 + (day == 0 ? last_day : day)};
}

}  // namespace

std::optional<DateRange> read_date(std::string_view text) {
  // "1996-05,06" lists two months, and the first counts.
  constexpr std::size_t year_length = 4;
  const bool is_a_list = text.size() > year_length && text[year_length] == '-' &&
                         parse_number<int>(text.substr(0, year_length));
  const Fields fields = split(is_a_list ? text.substr(0, text.find(',')) : text);
  const auto& [first, second, third] = fields.items;
  if (first.is_year) return range_of(first.value, second.value, third.value);
  if (second.is_year) return range_of(second.value, first.value, 0);
  if (!third.is_year) return std::nullopt;

  const auto day_first = range_of(third.value, second.value, first.value);
  const auto month_first = range_of(third.value, first.value, second.value);
  if (first.is_month_name) return month_first;
  if (second.is_month_name || !month_first || day_first == month_first) return day_first;
  if (!day_first) return month_first;
  return DateRange{std::min(day_first->earliest, month_first->earliest),
                   std::max(day_first->latest, month_first->latest), true};
}

bool have_same_numbers(std::string_view one, std::string_view other) {
  const std::vector<int> numbers = known_numbers(one);
  const std::vector<int> theirs = known_numbers(other);
  return std::ranges::includes(numbers, theirs) || std::ranges::includes(theirs, numbers);
}

}  // namespace boardlog
