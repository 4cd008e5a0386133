#include "engine/review/judged_moves.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace boardlog {
namespace {

/// A position whose evaluation is known.
struct Evaluated {
  std::size_t after = 0;  ///< So many moves.
  Evaluation evaluation;
};

int capped_lead(const Evaluation& evaluation) {
  constexpr int greatest = 1000;
  if (evaluation.mate) return *evaluation.mate > 0 ? greatest : -greatest;
  return std::clamp(evaluation.centipawns, -greatest, greatest);
}

double accuracy_of_drop(double win_percent_lost) {
  if (win_percent_lost <= 0) return 100;
  constexpr double allowance_for_the_engine = 1;
  const double curve =
      103.1668100711649 * std::exp(-0.04354415386753951 * win_percent_lost) - 3.166924740191411;
  return std::clamp(curve + allowance_for_the_engine, 0.0, 100.0);
}

/// How much the winning chances swung in some positions that end at `place`, or in the first ones.
double volatility(std::span<const double> win_percents, std::size_t place) {
  const std::size_t width = std::clamp<std::size_t>((win_percents.size() - 1) / 10, 2, 8);
  const auto window = win_percents.subspan(std::max(place + 1, width) - width, width);
  const double mean = std::reduce(window.begin(), window.end()) / static_cast<double>(width);
  double squares = 0;
  for (const double percent : window) squares += (percent - mean) * (percent - mean);
  return std::clamp(std::sqrt(squares / static_cast<double>(width)), 0.5, 12.0);
}

/// The normal start, or one that only shuffles it. Any other could favour either side.
bool is_level(const Position& start) {
  const Position normal = start.kind().start();
  if (start == normal) return true;
  const auto placement = [](const Position& position) {
    const std::string fen = position.fen();
    return fen.substr(0, fen.find(' '));
  };
  return start.turn() == normal.turn() &&
         std::ranges::is_permutation(placement(start), placement(normal));
}

std::vector<Evaluated> evaluated_positions(const Record& record,
                                           std::span<const Measures> measures) {
  std::vector<Evaluated> known;
  known.reserve(measures.size() + 1);
  for (std::size_t move = 0; move < measures.size(); ++move) {
    const std::optional<Evaluation>& evaluation = measures[move].evaluation;
    // A mate on the board is no opinion, and Lichess leaves the move that gives it out.
    if (evaluation && evaluation->mate != 0) known.push_back({move + 1, *evaluation});
  }
  if (known.empty()) return known;
  if (known.back().after + 1 == measures.size() &&
      record.final_position().outcome() == Outcome::draw)
    known.push_back({measures.size(), {}});
  constexpr int worth_of_the_first_move = 15;
  if (is_level(record.start)) known.insert(known.begin(), {0, {worth_of_the_first_move}});
  return known;
}

}  // namespace

std::vector<JudgedMove> judged_moves(const Record& record) {
  return judged_moves(record, main_line_measures(record));
}

std::vector<JudgedMove> judged_moves(const Record& record, std::span<const Measures> measures) {
  const std::optional<Turn> first = record.start.turn();
  if (!first) return {};
  const std::vector<Evaluated> known = evaluated_positions(record, measures);
  std::vector<double> win_percents(known.size());
  std::ranges::transform(known, win_percents.begin(), [](const Evaluated& position) {
    return 50 + 50 * winning_chances(capped_lead(position.evaluation));
  });
  std::vector<JudgedMove> judged;
  judged.reserve(known.size());
  for (std::size_t place = 1; place < known.size(); ++place) {
    const Evaluated& before = known[place - 1];
    const Evaluated& after = known[place];
    if (before.after + 1 != after.after) continue;
    const Side side = first->after(before.after).side;
    const int sign = side == Side::first ? 1 : -1;
    judged.push_back(
        {after.after, side, judgement_of(before.evaluation, after.evaluation, side),
         std::max(0, sign * (capped_lead(before.evaluation) - capped_lead(after.evaluation))),
         accuracy_of_drop(sign * (win_percents[place - 1] - win_percents[place])),
         volatility(win_percents, place), measures[before.after].clock});
  }
  return judged;
}

}  // namespace boardlog
