#include "engine/model/measures.hpp"

#include "engine/model/judgement.hpp"
#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

std::vector<Measures> main_line_measures(const std::string& text) {
  const Record game = read_one(text);
  const ClockReader clocks(game);
  std::vector<Measures> all;
  MoveTree(game).for_each_step(
      LineId::main, [&](const MoveTree::Step& step) { all.push_back(measures_of(step, clocks)); });
  return all;
}

/// What a comment on Black's first move says, as a command; or nothing.
std::string evaluation_read_in(const std::string& comment) {
  const auto found = main_line_measures("1. e4 e5 {" + comment + "} *").at(1).evaluation;
  return found ? command_of(*found) : "";
}

std::vector<double> clocks_read_in(const std::string& text) {
  std::vector<double> seconds;
  for (const Measures& measures : main_line_measures(text)) {
    if (const auto left = measures.seconds()) seconds.push_back(*left);
  }
  return seconds;
}

TEST(Evaluations, EachProgramsSpellingIsReadForWhiteWithItsDepth) {
  const std::vector<std::pair<std::string, std::string>> spellings{
      {"good [%eval +1.2]", "1.20"},
      {"[%eval 2]", "2.00"},
      {"[%eval\n-0.31,20]", "-0.31,20"},
      {"[%eval −0.5]", "-0.50"},
      {"[%eval 0.21/14]", "0.21,14"},
      {"[%eval 0.21 14]", "0.21,14"},
      {"[%eval -0.048][%egt 0:0:9.56][%depth 12]", "-0.05,12"},
      {"[%eval 31,22]", "0.31,22"},
      {"[%eval -45,0]", "-0.45"},
      {"[%eval 32766,30]", "#1,30"},
      {"[%eval -32753,15]", "#-7,15"},
      {"[%eval #4]", "#4"},
      {"[%eval #-3,20]", "#-3,20"},
      {"[%eval -M3]", "#-3"},
      {"+0.31/14 1.2s", "-0.31,14"},
      {"-M4/4 0.001s, White wins", "#2,4"},
      {"d=45, sd=65, tl=1722058, pv=e5 Nf3, wv=0.34, R50=49,", "0.34,45"},
      {"sd=9, d=5, wv=-M3,", "#-2,5"},
      {"Stockfish 15: 14:+0.31", "0.31,14"},
      {"14:M-3", "#-3,14"}};
  for (const auto& [comment, meaning] : spellings)
    EXPECT_EQ(evaluation_read_in(comment), "[%eval " + meaning + "]") << comment;
}

TEST(Evaluations, OtherNumbersAreNone) {
  for (const char* comment : {"[%eval nan]", "[%eval 1e99]", "[%eval]", "[%eval --1]",
                              "[%eval #1.5]", "[%evp 0,1,30]", "1.2", "He had 6.5/9 so far",
                              "6.5/9 2 short of a norm", "1/2 5s", "at 14:30.15", "+0.31/14 5"})
    EXPECT_EQ(evaluation_read_in(comment), "") << comment;
}

TEST(Measures, TheUsualCommentReadsAsItDoesAfterAWord) {
  constexpr std::array leads{"0.0", "-0.07", "0.29", "12.5", "-152.65", "1000.1", "1.", "3", "#-2"};
  constexpr std::array clocks{"0:02:58", "9:59:59", "0:61:00", "10:00:00", "0:00:07.5", "2:58"};
  const auto measured = [](const std::string& comment) {
    const Measures found = main_line_measures("1. e4 {" + comment + "} *").at(0);
    return std::tuple(found.seconds(), found.centipawns(), found.mate());
  };
  for (const std::string lead : leads) {
    for (const std::string clock : clocks) {
      const std::string evaluation = "[%eval " + lead + "]";
      const std::string time = "[%clk " + clock + "]";
      for (const auto& comment : {evaluation, time, std::string(evaluation).append(" ") += time})
        EXPECT_EQ(measured(comment), measured("Hm " + comment)) << comment;
    }
  }
}

TEST(Evaluations, TheRecordsOwnCountsUnlessAnAnalysisOverruledIt) {
  EXPECT_EQ(evaluation_read_in("[%eval 0.2]} {[%eval 0.9] [%auto]"), "[%eval 0.20]");
  EXPECT_EQ(evaluation_read_in("wv=0.2, [%eval 0.9] [%auto]"), "[%eval 0.20]");
  EXPECT_EQ(evaluation_read_in("[%eval #2] [%eval 0.9] [%auto overrules]"), "[%eval 0.90]");
}

TEST(Clocks, EachProgramsSpellingGivesTheMoversTime) {
  using Seconds = std::vector<double>;
  EXPECT_EQ(clocks_read_in("1. e4 {[%clk 0:00:07.5]} e5 {d=1, tl=1500,} 2. d4 {tl=01:00:01,} *"),
            (Seconds{7.5, 1.5, 3601}));
  EXPECT_EQ(
      clocks_read_in("[GameType \"20\"] 1. 32-28 {[%clock w1:20:10 B1:20:00]} 19-23 {[%clock "
                     "W1:20:10b1:19:31]} 2. 28x19 {[%clock 0:49:11]} 14x23 {[%clock W0:49:11]} *"),
      (Seconds{4810, 4771, 2951}));
  EXPECT_EQ(clocks_read_in("[GameType \"21\"] 1. 11-15 {[%clock W0:00:09 b0:00:05]} *"),
            Seconds{5});
  EXPECT_EQ(clocks_read_in("1. e4 {[%clk soon]} e5 {[%clk 1:2:3:4]} 2. d4 {[%emt 0:00:03]} *"),
            Seconds{});
}

TEST(Clocks, TwoFieldsAreHoursOnlyWhereTheTimeControlShowsIt) {
  const auto last = [](const std::string& control, const std::string& moves) {
    return clocks_read_in("[TimeControl \"" + control + "\"] " + moves + " *").back();
  };
  for (const char* control : {"5400+30", "40/7200:3600", "90 min. + 30 s. per move"})
    EXPECT_EQ(last(control, "1. e4 {[%clk 1:30]} e5 {[%clk 0:02]}"), 120) << control;
  for (const char* control : {"90+1", "180", "-"})
    EXPECT_EQ(last(control, "1. e4 {[%clk 1:30]}"), 90) << control;
  EXPECT_EQ(last("5400", "1. e4 {[%clk 90:00]} e5 {[%clk 1:30]}"), 90);
  EXPECT_EQ(last("5400", "1. e4 {[%clk 1:30:00]} e5 {[%clk 1:30]}"), 90);
  EXPECT_EQ(last("180", "1. e4 e5 2. d4 d5 3. c4 {[%clk 0:03]}"), 3);
}

TEST(Judgements, FollowLichessForEitherSide) {
  using enum Judgement;
  const auto mate = [](int moves) { return Evaluation{.mate = moves}; };
  const std::vector<std::tuple<Evaluation, Evaluation, Judgement>> moves{
      {{0}, {-54}, sound},          {{0}, {-55}, inaccuracy},    {{0}, {-111}, mistake},
      {{0}, {-169}, blunder},       {{3000}, {780}, inaccuracy}, {mate(1), {700}, blunder},
      {mate(1), {701}, mistake},    {mate(1), {999}, mistake},   {mate(1), {1000}, inaccuracy},
      {{-700}, mate(-1), blunder},  {{-701}, mate(-1), mistake}, {{-1000}, mate(-1), inaccuracy},
      {mate(2), mate(-9), blunder}, {mate(1), mate(9), sound},   {mate(-9), mate(-1), sound},
      {mate(-2), {-300}, sound},    {{100}, mate(3), sound},     {mate(1), mate(0), sound}};
  for (const auto& [before, after, judgement] : moves) {
    for (const Side mover : {Side::first, Side::second})
      EXPECT_EQ(judgement_of(before.seen_by(mover), after.seen_by(mover), mover), judgement)
          << command_of(before) << command_of(after);
  }
}

}  // namespace
}  // namespace boardlog::testing
