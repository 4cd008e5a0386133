#pragma once

#include <optional>
#include <string_view>

namespace boardlog {

/// The earliest and latest days that a written date can mean, each as a number like 20190307.
struct DateRange {
  int earliest = 0;
  int latest = 0;
  bool day_and_month_unclear = false;  ///< As in 07/03/2019.

  bool operator==(const DateRange&) const = default;
};

/// Reads 2019.03.07, 2019-3-7, 20190307, 1988.??.??, 1988, 25/03/2019, 7 March 2019 and the like.
/// Nothing if the year is not known.
std::optional<DateRange> read_date(std::string_view text);

/// Whether two dates could be one, by their numbers alone. This serves where `read_date` does not,
/// as for 3.4.98.
bool have_same_numbers(std::string_view one, std::string_view other);

}  // namespace boardlog
