#include "cli/system/interruption.hpp"

#include <csignal>

#include "storage/files/replacement.hpp"

namespace boardlog::cli {
namespace {

std::atomic<bool> was_signalled{false};
std::atomic<bool> is_flag_watched{false};

void on_signal(int number) {
  // A terminal that is closed may send its signal twice, which is nobody's impatience.
  if (is_flag_watched && (!was_signalled.exchange(true) || number == SIGHUP)) return;
  remove_all_drafts();
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

void remove_drafts_on_signals() {
  struct sigaction action {};
  ::sigaction(SIGHUP, nullptr, &action);
  const bool is_under_nohup = action.sa_handler == SIG_IGN;
  action = {};
  action.sa_handler = on_signal;
  for (const int number : {SIGINT, SIGTERM}) ::sigaction(number, &action, nullptr);
  if (!is_under_nohup) ::sigaction(SIGHUP, &action, nullptr);
}

const std::atomic<bool>& stop_on_signals() {
  is_flag_watched = true;
  remove_drafts_on_signals();
  return was_signalled;
}

void end_if_interrupted() {
  if (was_signalled) throw Interrupted();
}

}  // namespace boardlog::cli
