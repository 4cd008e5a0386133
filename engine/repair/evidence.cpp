#include "engine/repair/evidence.hpp"

#include <algorithm>

#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

bool has_capture_mark(std::string_view move) {
  return move.find_first_of("xX:") != std::string_view::npos;
}
bool has_check_mark(std::string_view move) {
  return move.find_first_of("+#") != std::string_view::npos;
}

bool equal_but_for_marks(std::string_view one, std::string_view other) {
  const auto is_mark = [](char c) { return contains("xX:+#=- ", c); };
  while (true) {
    take_while(one, is_mark);
    take_while(other, is_mark);
    if (one.empty() || other.empty() || one[0] != other[0]) return one.empty() && other.empty();
    one.remove_prefix(1);
    other.remove_prefix(1);
  }
}

/// Counts single moves: 2 for "1.", 3 for "1...".
std::int64_t half_number(const WrittenGame& game, std::size_t index) {
  const std::string_view before =
      trim(std::string_view(game.text).substr(0, game.moves[index].offset));
  return 2 * std::int64_t{game.moves[index].number} +
         (before.ends_with("..") || before.ends_with("…") ? 1 : 0);
}

}  // namespace

Evidence::Evidence(const WrittenGame& game, const Position& start)
    : ignores_case_(game.kind.info().archives_capitals), shortfalls_(game.moves.size() + 1) {
  std::optional<Position> position = start;
  std::size_t played = 0;
  std::size_t unusual = 0;
  for (std::size_t index = 0; index < game.moves.size(); ++index) {
    const std::string_view text = game.move_text(index);
    marks_captures_ = marks_captures_ || has_capture_mark(text);
    marks_checks_ = marks_checks_ || has_check_mark(text);
    if (!position) continue;
    if (const Decision move = position->decide(text)) {
      ++played;
      if (!equal_but_for_marks(text, position->notate(*move))) ++unusual;
      position = position->after(*move);
    } else {
      position.reset();
    }
  }
  spells_as_standard_ = unusual <= 1 || 8 * unusual <= played;
  compare_numbers(game, start);
}

void Evidence::compare_numbers(const WrittenGame& game, const Position& start) {
  const auto limited = [](std::int64_t moves) {
    return static_cast<int>(std::clamp<std::int64_t>(moves, -9, 9));
  };
  if (game.count)
    std::ranges::fill(shortfalls_, limited(game.count->number - std::ssize(game.moves)));
  if (game.format != LogFormat::archive) return;
  const Turn first = start.turn().value_or(Turn{});
  std::size_t previous = 0;
  std::int64_t previous_half = 2 * std::int64_t{first.pair} + index_of(first.side);
  for (std::size_t index = 0; index < game.moves.size(); ++index) {
    if (game.moves[index].number == 0) continue;
    const std::int64_t half = half_number(game, index);
    const int shortfall =
        limited(half - previous_half - static_cast<std::int64_t>(index - previous));
    // A whole numbered pair is missing just before the number that jumps.
    for (std::size_t place = shortfall == 2 ? index : previous; shortfall != 0 && place <= index;
         ++place)
      shortfalls_[place] = shortfall;
    previous = index;
    previous_half = half;
  }
}

double Evidence::spelling_cost(std::string_view written, std::string_view standard) const {
  if (ignores_case_ ? equal_ignoring_case(written, standard) : written == standard) return 0;
  constexpr double wrong_capture_mark = 5.5;
  constexpr double wrong_check_mark = 5;
  constexpr double false_mate = 6;
  constexpr double unusual_spelling = 4.5;
  constexpr double any_difference = 0.5;
  double cost = any_difference;
  if (marks_captures_ && has_capture_mark(written) != has_capture_mark(standard))
    cost += wrong_capture_mark;
  if (has_check_mark(written) ? !has_check_mark(standard)
                              : marks_checks_ && has_check_mark(standard))
    cost += wrong_check_mark;
  if (written.ends_with('#') && !standard.ends_with('#')) cost += false_mate;
  if (!spells_as_standard_) return cost - any_difference;
  return equal_but_for_marks(written, standard) ? cost : cost + unusual_spelling;
}

}  // namespace boardlog
