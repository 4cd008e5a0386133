#pragma once

// Ctrl-C, SIGTERM and SIGHUP, for commands that have something to finish or to clear away.

#include <atomic>
#include <exception>

namespace boardlog::cli {

/// Ends a command, whose drafts are then removed.
class Interrupted : public std::exception {};

/// From now on a signal removes the draft of each `Replacement` before it ends the program.
void remove_drafts_on_signals();

/// From now on a first signal only sets this flag, and breaks any wait for input. A second ends the
/// program at once, in that way.
const std::atomic<bool>& stop_on_signals();

/// Throws `Interrupted` if the flag is set.
void end_if_interrupted();

}  // namespace boardlog::cli
