#include "cli/system/turns.hpp"

#include <future>
#include <stdexcept>
#include <thread>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

namespace boardlog::cli {
namespace {

constexpr std::chrono::hours endless_turn{1};

TEST(Turns, OnlySoManyHaveOneAndAWaiterMayLeave) {
  Turns turns(2, endless_turn);
  Turns::Ticket first(turns);
  Turns::Ticket second(turns);
  Turns::Ticket third(turns);
  first.await_turn();
  second.await_turn();
  EXPECT_THROW(third.await_turn([] { throw std::runtime_error("gone"); }), std::runtime_error);
  EXPECT_TRUE(first.has_turn() && second.has_turn());
  EXPECT_FALSE(third.has_turn());
  second.give_up();
  second.await_turn();
  EXPECT_TRUE(second.has_turn());
}

TEST(Turns, TheyGoInTheOrderOfAskingAndAHolderWhoAsksAgainComesLast) {
  Turns turns(1, endless_turn);
  Turns::Ticket holder(turns);
  holder.await_turn();
  std::vector<int> order;
  std::vector<std::jthread> waiters;
  for (int number = 0; number < 3; ++number) {
    std::promise<void> waits;
    const std::future<void> is_waiting = waits.get_future();
    waiters.emplace_back([&, number, waits = std::move(waits)]() mutable {
      Turns::Ticket ticket(turns);
      ticket.await_turn([&waits, has_told = false]() mutable {
        if (!std::exchange(has_told, true)) waits.set_value();
      });
      order.push_back(number);
    });
    is_waiting.wait();
  }
  holder.await_turn();
  EXPECT_EQ(order, (std::vector{0, 1, 2}));
}

TEST(Turns, OneThatIsNeverGivenUpLapses) {
  Turns turns(1, std::chrono::milliseconds(5));
  Turns::Ticket stuck(turns);
  Turns::Ticket next(turns);
  stuck.await_turn();
  next.await_turn();
  EXPECT_FALSE(stuck.has_turn());
}

}  // namespace
}  // namespace boardlog::cli
