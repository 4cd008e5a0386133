#include "engine/review/time_spent.hpp"

#include <cmath>

#include "engine/model/time_control.hpp"

namespace boardlog {
namespace {

/// On Lichess a player may give up half the time and all the increment.
bool went_berserk(const TimeControl& control, const Measures& first_move) {
  return control.periods.size() == 1 && first_move.clock == control.periods[0].time / 2;
}

}  // namespace

std::vector<std::optional<TimeLeft>> times_spent(const Record& record,
                                                 std::span<const Measures> measures) {
  std::vector<std::optional<TimeLeft>> times(measures.size());
  const auto control = TimeControl::read(record.tags["TimeControl"]);
  const std::optional<Turn> first = record.start.turn();
  for (std::size_t place = 0; place < measures.size(); ++place) {
    times[place] = measures[place].elapsed;
    if (times[place] || !first || place < 2) continue;
    const std::optional<TimeLeft>& before = measures[place - 2].clock;
    const std::optional<TimeLeft>& after = measures[place].clock;
    if (!before || !after) continue;
    TimeLeft spent = *before - *after;
    if (control && !went_berserk(*control, measures[place % 2])) {
      const auto move = static_cast<int>(first->after(place).pair);
      // A new period's time comes with the last move of the one before.
      spent += control->time_for(move + 1) - control->time_for(move) -
               control->period_of(move + 1).increment + control->period_of(move).increment;
    }
    // Clocks are rounded, so a move made at once may seem to gain up to a second.
    if (spent.count() >= -1)
      times[place] = TimeLeft(std::max(0.0, std::round(1000 * spent.count()) / 1000));
  }
  return times;
}

}  // namespace boardlog
