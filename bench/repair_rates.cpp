// Damages real games with a fixed seed, repairs them, and counts how often the original comes back.
//
//   repair_rates GAMES COUNT [tuning]

#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "bench/sample.hpp"
#include "engine/logs/log_reader.hpp"
#include "engine/logs/validate.hpp"
#include "engine/repair.hpp"
#include "engine/text/ascii.hpp"
#include "tests/support/random_games.hpp"

namespace boardlog::bench {
namespace {

using Moves = std::vector<std::string>;
using testing::Random;

void blot_move(Moves& moves, Random& random) {
  constexpr std::size_t from_the_end = 20;
  moves[random.below(moves.size() - from_the_end)] = "??";
}

/// Any other character of the same class, all equally likely: no favour to the slips that repair
/// expects.
void change_character(Moves& moves, Random& random) {
  std::string& move = moves[random.below(moves.size())];
  const std::string_view digits = is_digit(move[0]) ? "0123456789" : "12345678";
  char& character = move[random.below(move.size())];
  for (const std::string_view group :
       {digits, std::string_view("abcdefgh"), std::string_view("KQRBN")}) {
    if (contains(group, character)) character = group[random.below(group.size())];
  }
}

void blot_three_characters(Moves& moves, Random& random) {
  for (int blotted = 0; blotted < 3;) {
    std::string& move = moves[random.below(moves.size())];
    if (std::exchange(move[random.below(move.size())], '_') != '_') ++blotted;
  }
}

void change_three_characters(Moves& moves, Random& random) {
  for (int changed = 0; changed < 3;) {
    const Moves before = moves;
    change_character(moves, random);
    if (moves != before) ++changed;
  }
}

template <std::ptrdiff_t count>
void leave_out(Moves& moves, Random& random) {
  constexpr std::size_t from_the_end = 20;
  const auto first =
      moves.begin() + static_cast<std::ptrdiff_t>(random.below(moves.size() - from_the_end));
  moves.erase(first, first + count);
}

void repeat_pair(Moves& moves, Random& random) {
  const auto first = moves.begin() + static_cast<std::ptrdiff_t>(random.below(moves.size() - 1));
  const Moves pair(first, first + 2);
  moves.insert(first, pair.begin(), pair.end());
}

struct Damage {
  std::string_view name;
  void (*apply)(Moves&, Random&);
};

/// The damaged moves are numbered afresh, so the numbers give nothing away.
WrittenGame written(const Record& record, const Moves& moves) {
  std::string text =
      fmt::format("[Result \"{}\"]\n[FEN \"{}\"]\n\n", record.tags["Result"], record.start.fen());
  for (std::size_t n = 0; n < moves.size(); ++n) {
    const std::string label = move_label(record.start, n);
    text += (n == 0 || !label.ends_with("..") ? label + " " : "") + moves[n] + " ";
  }
  text += "*\n";
  WrittenGame game;
  LogReader(source_of(text), {.game = record.kind(), .marks_gaps = true}).next(game);
  return game;
}

/// Damage that leaves a legal game is drawn again, since nothing then calls for a repair.
WrittenGame damaged(const Record& record, const Damage& damage, Random& random) {
  Moves original;
  for (std::size_t n = 0; n < record.moves.size(); ++n)
    original.push_back(record.position_at(n).notate(record.moves[n]));
  while (true) {
    Moves moves = original;
    damage.apply(moves, random);
    WrittenGame game = written(record, moves);
    if (Record ignored; validate(game, ignored).fault) return game;
  }
}

void measure(const std::vector<Record>& games, const Damage& damage) {
  constexpr std::uint64_t seed = 2019;
  Random random(seed);
  double first = 0;
  double in_five = 0;
  double cut_short = 0;
  std::vector<double> times;
  for (const Record& record : games) {
    const WrittenGame game = damaged(record, damage, random);
    const auto start = std::chrono::steady_clock::now();
    const Repair found = repair(game, 5);
    times.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
            .count());
    const auto original = std::ranges::find_if(found.readings, [&](const Reading& reading) {
      return reading.record.moves == record.moves;
    });
    if (original != found.readings.end()) ++in_five;
    if (original != found.readings.end() && original == found.readings.begin()) ++first;
    if (!found.complete) ++cut_short;
  }
  std::ranges::sort(times);
  const double percent = 100 / static_cast<double>(games.size());
  fmt::print("{:<30}{:>7.1f}%{:>9.1f}%{:>10.1f}%{:>11.1f}{:>12.0f}\n", damage.name, first * percent,
             in_five * percent, cut_short * percent, times[times.size() / 2], times.back());
  std::fflush(stdout);
}

void measure_all(const std::vector<std::string>& arguments) {
  const auto games =
      sample_games(arguments.at(0), arguments.size() > 2 ? Half::tuning : Half::reporting,
                   std::stoul(arguments.at(1)));
  fmt::print("{} games\n{:<30}{:>8}{:>10}{:>11}{:>11}{:>12}\n", games.size(), "Damage", "First",
             "In five", "Cut short", "Median ms", "Slowest ms");
  for (const Damage& damage :
       {Damage{"one move unreadable", blot_move}, Damage{"one wrong character", change_character},
        Damage{"three unreadable characters", blot_three_characters},
        Damage{"one move left out", leave_out<1>}, Damage{"a pair written twice", repeat_pair},
        Damage{"a pair left out", leave_out<2>},
        Damage{"three wrong characters", change_three_characters}}) {
    measure(games, damage);
  }
}

}  // namespace
}  // namespace boardlog::bench

int main(int argc, char** argv) {
  return boardlog::bench::run_tool(argc, argv, "GAMES COUNT [tuning]",
                                   boardlog::bench::measure_all);
}
