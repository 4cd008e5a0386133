// A result is Black's and White's discs, as in "33-31".

#include <fmt/core.h>

#include "engine/games/othello/othello.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::othello {

std::optional<Points> read_score(std::string_view result) {
  // Some records leave the empty squares out. The shortest game has this many discs.
  constexpr unsigned fewest_discs = 13;
  const auto black = parse_number<std::uint8_t>(take_while(result = trim(result), is_digit));
  take_while(result, is_blank);
  if (!black || !(skip(result, "-") || skip(result, ":") || skip(result, "–"))) return std::nullopt;
  const auto white = parse_number<std::uint8_t>(trim(result));
  if (!white) return std::nullopt;
  const unsigned discs = unsigned{*black} + unsigned{*white};
  if (discs < fewest_discs || discs > square_count) return std::nullopt;
  if (black == white) return points_of(Outcome::draw);
  return points_of(black > white ? Outcome::one_nil : Outcome::nil_one);
}

std::string_view Othello::score(const State& state) {
  static const auto scores = [] {
    std::array<std::string, square_count + 1> all;
    for (unsigned black = 0; black <= square_count; ++black)
      all[black] = fmt::format("{}-{}", black, square_count - black);
    return all;
  }();
  switch (outcome(state)) {
    case Outcome::one_nil:
      return scores[square_count - count_cells(state.discs_of(Side::second))];
    case Outcome::nil_one:
      return scores[count_cells(state.discs_of(Side::first))];
    case Outcome::draw:
      return scores[square_count / 2];
    default:
      return "";
  }
}

}  // namespace boardlog::othello
