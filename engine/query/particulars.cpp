#include "engine/query/particulars.hpp"

#include <fmt/core.h>

#include "engine/text/ascii.hpp"

namespace boardlog {

int read_rating(std::string_view value) {
  return parse_number<std::uint16_t>(trim(value)).value_or(0);
}

int day_of(const std::optional<DateRange>& date) {
  if (!date) return 0;
  if (date->earliest == date->latest) return date->earliest;
  const int unit = date->earliest / 100 == date->latest / 100 ? 100 : 10000;
  return date->earliest / unit * unit;
}

std::string day_text(int day) {
  const auto part = [](int number) { return number == 0 ? "??" : fmt::format("{:02}", number); };
  return fmt::format("{:04}.{}.{}", day / 10000, part(day / 100 % 100), part(day % 100));
}

std::size_t length_in_play(GameKind kind, std::size_t moves) {
  return !kind.info().numbers_moves_singly && kind.start().turn() ? (moves + 1) / 2 : moves;
}

std::string_view date_text_of(const Record& record) {
  const std::string_view local = record.tags["Date"];
  const std::string_view utc = record.tags["UTCDate"];
  return !utc.empty() && !read_date(local) && read_date(utc) ? utc : local;
}

std::string plain_date_of(const Record& record) {
  const std::string_view text = date_text_of(record);
  const auto date = read_date(text);
  return date && !date->day_and_month_unclear ? day_text(day_of(date)) : std::string(text);
}

int rating_of(const Record& record, Side side) {
  static const Particulars particulars;
  return side == side_of_white_tag(record.kind()) ? particulars.white_rating(Header::of(record))
                                                  : particulars.black_rating(Header::of(record));
}

}  // namespace boardlog
