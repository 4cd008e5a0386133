#include "engine/query/order.hpp"

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

std::optional<SortKey> sort_key_of(std::string_view value) {
  if (!is_informative(value)) return std::nullopt;
  value = trim(value);
  std::string_view rest = value;
  skip(rest, "+");
  const auto number = parse_number<std::int32_t>(take_until(rest, '.'));
  if (!number || rest.find_first_not_of("0123456789.?") != std::string_view::npos)
    return SortKey{SortKey::of_text, fold_accents(value)};
  SortKey key{*number};
  while (!rest.empty())
    key.text +=
        fmt::format("{:05}", parse_number<std::uint16_t>(take_until(rest, '.')).value_or(0));
  return key;
}

SortKeys::SortKeys(const std::string& key) : tag_(key, sort_key_of) {
  if (key == "date") by_ = By::date;
  if (key == "elo") by_ = By::elo;
  if (key == "moves") by_ = By::moves;
  if (key == "length") by_ = By::length;
  if (key == "first") by_ = By::first;
  if (key == "second") by_ = By::second;
}

std::optional<SortKey> SortKeys::of(const Header& header) const {
  if (by_ == By::tag) return tag_(header);
  if (by_ == By::moves) return SortKey{static_cast<std::int64_t>(header.moves)};
  if (by_ == By::length)
    return SortKey{static_cast<std::int64_t>(length_in_play(header.kind, header.moves))};
  if (by_ == By::first || by_ == By::second) {
    const Side side = by_ == By::first ? Side::first : Side::second;
    return side == side_of_white_tag(header.kind) ? white_(header) : black_(header);
  }
  const int number =
      by_ == By::date ? day_of(particulars_.date(header)) : particulars_.rating_sum(header);
  return number == 0 ? std::nullopt : std::optional(SortKey{number});
}

}  // namespace boardlog
