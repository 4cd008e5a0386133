#include "engine/query/group_key.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/query/opening_family.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

std::string text_as_key(std::string_view value) {
  return std::string(is_informative(trim(value)) ? trim(value) : GroupKey::unknown);
}

std::string rating_as_key(int rating) {
  return rating == 0 ? std::string(GroupKey::unknown) : std::to_string(rating / 100 * 100);
}

}  // namespace

GroupKey::By GroupKey::named(std::string_view name) {
  constexpr std::array<std::string_view, static_cast<std::size_t>(By::tag)> names{
      "opening",      "family", "eco",      "year",   "month", "day",          "elo",
      "opponent_elo", "player", "opponent", "colour", "speed", "time_control", "game"};
  return static_cast<By>(std::ranges::find(names, name) - names.begin());
}

GroupKey::GroupKey(const std::string& name, const OpeningBook* book)
    : by_(named(name)), book_(book), tag_(tag_text(name)) {}

bool GroupKey::needs_a_player() const {
  return by_ == By::opponent || by_ == By::opponent_elo || by_ == By::colour;
}

bool GroupKey::needs_a_book() const {
  return by_ == By::opening || by_ == By::family || by_ == By::eco;
}

std::optional<std::string> GroupKey::opening_of(const Header& header) const {
  const auto& parts = opening_parts_;
  std::string own = text_as_key(
      by_ == By::eco ? std::string(tag_(header))
                     : opening_name(parts[0](header), parts[1](header), parts[2](header)));
  if (own == unknown && book_ != nullptr) {
    if (header.record == nullptr) return std::nullopt;
    if (const auto known = book_->of(header.record->start, header.record->moves))
      own = text_as_key(by_ == By::eco ? known->eco : known->name);
  }
  return by_ == By::family ? family_of(own) : own;
}

std::string GroupKey::period_of(const Header& header) const {
  const auto date = particulars_.date(header);
  if (!date) return std::string(unknown);
  if (by_ == By::year) return std::to_string(date->earliest / 10000);
  const int day = day_of(date);
  if ((by_ == By::month ? day / 100 : day) % 100 == 0) return std::string(unknown);
  const std::string month = fmt::format("{:04}-{:02}", day / 10000, day / 100 % 100);
  return by_ == By::month ? month : fmt::format("{}-{:02}", month, day % 100);
}

std::optional<std::string> GroupKey::of(const Header& header, bool as_black) const {
  switch (by_) {
    case By::opening:
    case By::family:
    case By::eco:
      return opening_of(header);
    case By::year:
    case By::month:
    case By::day:
      return period_of(header);
    case By::elo:
      return rating_as_key(particulars_.rating_sum(header) / 2);
    case By::opponent_elo:
      return rating_as_key(as_black ? particulars_.white_rating(header)
                                    : particulars_.black_rating(header));
    case By::player:
      return text_as_key(as_black ? black_(header) : white_(header));
    case By::opponent:
      return text_as_key(as_black ? white_(header) : black_(header));
    case By::colour:
      return as_black ? "black" : "white";
    case By::speed: {
      const auto speed = speed_(header);
      return std::string(speed ? speed_names.at(static_cast<std::size_t>(*speed)) : unknown);
    }
    case By::time_control:
      // Here a dash says something: that there was no clock.
      return trim(time_control_(header)) == "-" ? "-" : text_as_key(time_control_(header));
    case By::game:
      return std::string(header.kind.name());
    case By::tag:
      break;
  }
  return text_as_key(tag_(header));
}

}  // namespace boardlog
