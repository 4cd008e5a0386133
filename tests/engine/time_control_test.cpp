#include "engine/model/time_control.hpp"

#include "tests/support/games.hpp"

namespace boardlog::testing {
namespace {

TEST(TimeControls, TheTimeForFortyMovesIsReadFromEachUsualForm) {
  for (const auto& [text, seconds] : std::initializer_list<std::pair<std::string_view, double>>{
           {"300", 300},
           {"180+2", 260},
           {"0+1", 40},
           {"10+0.05", 12},
           {"*180", 180},
           {"40/7200:3600", 7200},
           {"40/5400+30:1800+30", 6600},
           {"20/600:300+5", 1000},
           {"1/30", 1200},
           {"G/90+30", 6600},
           {"90'+30''", 6600},
           {"1:30:00+30", 6600},
           {"1 h 30 min", 5400},
           {"15 min. + 10 s. per move", 1300},
           {"15 minutes + 10 seconds increment per move, starting from move 1", 1300},
           {"90 minutes for 40 moves + 30 minutes for the rest + 30 seconds", 6600},
           {"40 moves in 2 hours", 7200},
           {"3 days per move", 40 * 3 * 86400}}) {
    EXPECT_DOUBLE_EQ(TimeControl::read(text).value().time_for(40).count(), seconds) << text;
  }
  for (const auto* text : {"", "?", "-", "0", "0+0", "rapid", "40/", "99999999999999999999"})
    EXPECT_FALSE(TimeControl::read(text)) << text;
}

TEST(TimeControls, EachSpeedBeginsAtItsBound) {
  using enum Speed;
  for (const auto& [text, speed] :
       std::initializer_list<std::pair<std::string_view, Speed>>{{"179", bullet},
                                                                 {"120+1", bullet},
                                                                 {"140+1", blitz},
                                                                 {"479", blitz},
                                                                 {"480", rapid},
                                                                 {"1499", rapid},
                                                                 {"900+15", classical},
                                                                 {"40/7200:3600", classical},
                                                                 {"1/86400", correspondence},
                                                                 {"-", correspondence}}) {
    EXPECT_EQ(speed_of(text), speed) << text;
  }
  EXPECT_EQ(speed_of("?"), std::nullopt);
}

TEST(TimeControls, AMoveHasThePeriodInWhichItFalls) {
  const TimeControl control = TimeControl::read("40/7200:20/3600:900+30").value();
  EXPECT_EQ(control.period_of(40).time.count(), 7200);
  EXPECT_EQ(control.period_of(60).time.count(), 3600);
  EXPECT_EQ(control.period_of(61).increment.count(), 30);
}

}  // namespace
}  // namespace boardlog::testing
