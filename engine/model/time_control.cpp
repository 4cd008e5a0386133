#include "engine/model/time_control.hpp"

#include <algorithm>

#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

using Seconds = TimeControl::Seconds;

/// A number and the word after it, as in "15 min." or "30''".
struct Amount {
  double number = 0;
  std::string_view unit;

  [[nodiscard]] bool counts_moves() const { return is_one_of(unit, std::array{"move", "moves"}); }
  /// 0 if it has no unit of time.
  [[nodiscard]] double seconds_in_unit() const {
    if (is_one_of(unit, std::array{"day", "days"})) return 86400;
    if (is_one_of(unit, std::array{"h", "hr", "hrs", "hour", "hours", "std"})) return 3600;
    if (is_one_of(unit, std::array{"m", "mn", "'"}) ||
        is_one_of(unit.substr(0, 3), std::array{"min"}))
      return 60;
    return is_one_of(unit.substr(0, 3), std::array{"s", "sec", "sek", "seg", "''", "\""}) ? 1 : 0;
  }
};

std::optional<Amount> take_amount(std::string_view& text) {
  constexpr double greatest = 1e9;
  std::string_view rest = text;
  take_while(rest, is_space);
  const auto number =
      parse_number<double>(take_while(rest, [](char c) { return is_digit(c) || c == '.'; }));
  if (!number || *number > greatest) return std::nullopt;
  take_while(rest, is_space);
  const auto unit = take_while(rest, [](char c) { return is_letter(c) || contains("'\"", c); });
  take_while(rest, [](char c) { return c == '.' || is_space(c); });
  text = rest;
  return Amount{*number, unit};
}

/// "5400", "1 h 30 min" or "1:30:00". A bare number counts so many `seconds`.
std::optional<Seconds> take_time(std::string_view& text, double seconds) {
  const auto first = take_amount(text);
  if (!first || first->counts_moves()) return std::nullopt;
  const auto has_two_digits = [&] {
    return text.starts_with(':') &&
           std::min(text.find_first_not_of("0123456789", 1), text.size()) == 3;
  };
  if (first->unit.empty() && first->number < 10 && has_two_digits()) {
    Seconds time(first->number * 3600);
    for (double unit = 60; unit >= 1 && has_two_digits(); unit /= 60, text.remove_prefix(3))
      time += Seconds(unit * parse_number<int>(text.substr(1, 2)).value_or(0));
    return time;
  }
  const double unit = first->seconds_in_unit();
  const auto minutes = unit == 3600 ? take_amount(text) : std::nullopt;
  return Seconds(first->number * (unit == 0 ? seconds : unit) +
                 (minutes ? minutes->number * 60 : 0));
}

/// "40/" or "40 moves in"; 0 if the text does not begin so.
int take_moves(std::string_view& text) {
  std::string_view rest = text;
  const auto amount = take_amount(rest);
  if (!amount || !(amount->counts_moves() || (amount->unit.empty() && rest.starts_with('/'))))
    return 0;
  take_while(rest, [](char c) { return !is_digit(c); });
  text = rest;
  return static_cast<int>(amount->number);
}

std::optional<TimeControl::Period> take_period(std::string_view& text) {
  // The US federation's "G/90" counts minutes, and PGN's "*180" is a sandglass.
  const bool counts_minutes = skip(text, "G/") || skip(text, "g/");
  skip(text, "*");
  TimeControl::Period period{.moves = take_moves(text)};
  const auto time = take_time(text, counts_minutes ? 60 : 1);
  if (!time) return std::nullopt;
  period.time = *time;
  std::string_view words = take_while(text, [](char c) { return c != ':' && c != '+'; });
  if (const auto move = words.find("move"); period.moves == 0 && move != std::string_view::npos) {
    // "3 days per move", or "90 minutes for 40 moves".
    words = words.substr(0, move);
    take_while(words, [](char c) { return !is_digit(c); });
    period.moves = parse_number<int>(trim(words)).value_or(1);
  }
  while (skip(text, "+")) {
    // In "+ 30 minutes for the rest + 30 seconds", the first is no increment.
    std::string_view rest = text;
    const auto added = take_amount(rest);
    if (added && added->seconds_in_unit() <= 1) period.increment = Seconds(added->number);
    take_while(text, [](char c) { return c != ':' && c != '+'; });
  }
  return period;
}

}  // namespace

std::optional<TimeControl> TimeControl::read(std::string_view text) {
  TimeControl control;
  text = trim(text);
  while (const auto period = take_period(text)) {
    control.periods.push_back(*period);
    if (period->moves == 0 || !skip(text, ":")) break;
  }
  if (control.periods.empty() || control.time_for(1) == Seconds::zero()) return std::nullopt;
  return control;
}

const TimeControl::Period& TimeControl::period_of(int move) const {
  for (const Period& period : periods) {
    if (move <= period.moves) return period;
    move -= period.moves;
  }
  return periods.back();
}

Seconds TimeControl::time_for(int moves) const {
  Seconds time{};
  for (std::size_t place = 0; moves > 0; ++place) {
    const Period& period = periods[place];
    const bool is_last = period.moves == 0 || place + 1 == periods.size();
    const int played = is_last ? moves : std::min(moves, period.moves);
    const int repeats = period.moves == 0 ? 1 : (played - 1) / period.moves + 1;
    time += repeats * period.time + played * period.increment;
    moves -= played;
  }
  return time;
}

std::optional<Speed> speed_of(std::string_view time_control) {
  if (trim(time_control) == "-") return Speed::correspondence;
  const auto control = TimeControl::read(time_control);
  if (!control) return std::nullopt;
  constexpr std::array<double, 4> too_long{180, 480, 1500, 86400};
  return static_cast<Speed>(std::ranges::upper_bound(too_long, control->time_for(40).count()) -
                            too_long.begin());
}

}  // namespace boardlog
