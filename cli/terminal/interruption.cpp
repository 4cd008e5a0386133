#include "cli/terminal/interruption.hpp"

#include <csignal>

namespace boardlog::cli {
namespace {

std::atomic<bool> was_signalled{false};

}  // namespace

const std::atomic<bool>& stop_on_signals() {
  struct sigaction action {};
  action.sa_handler = [](int) { was_signalled = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  for (const int number : {SIGINT, SIGTERM}) ::sigaction(number, &action, nullptr);
  return was_signalled;
}

void end_if_interrupted() {
  if (was_signalled) throw Interrupted();
}

}  // namespace boardlog::cli
