#include "engine/games/stones/stones.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"

namespace boardlog::stones {

Result<Rows> read_rows(std::string_view field, unsigned least_width, unsigned most_width) {
  const auto height = static_cast<std::size_t>(std::ranges::count(field, '/')) + 1;
  if (height < least_width || height > most_width) {
    return refuse(
        least_width == most_width
            ? fmt::format("it needs {} rows, with / between them", most_width)
            : fmt::format("it needs {} to {} rows, with / between them", least_width, most_width));
  }
  Rows rows{static_cast<unsigned>(height)};
  for (std::size_t number = 1; number <= height; ++number) {
    std::string_view row = take_until(field, '/');
    while (!row.empty() && rows.letters.size() <= number * height) {
      if (const auto gap = parse_number<std::uint8_t>(take_while(row, is_digit)))
        rows.letters.append(*gap, '.');
      const std::string_view run = take_while(row, [](char c) { return c == 'b' || c == 'w'; });
      rows.letters += run;
      if (!row.empty() && !is_digit(row[0]))
        return refuse(fmt::format("row {} may hold only b, w and counts of empty points", number));
    }
    if (rows.letters.size() != number * height)
      return refuse(fmt::format("row {} must have {} points", number, height));
  }
  return rows;
}

std::string write_rows(const Rows& rows) {
  std::string text;
  for (std::size_t first = 0; first < rows.letters.size(); first += rows.width) {
    if (first > 0) text += '/';
    for (auto row = std::string_view(rows.letters).substr(first, rows.width); !row.empty();) {
      const std::size_t gap = take_while(row, [](char c) { return c == '.'; }).size();
      if (gap > 0) text += std::to_string(gap);
      text += take_while(row, [](char c) { return c != '.'; });
    }
  }
  return text;
}

}  // namespace boardlog::stones
