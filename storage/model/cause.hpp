#pragma once

#include <optional>
#include <string>

#include "storage/model/event.hpp"

namespace boardlog {

/// The command behind some events. All that are written with one `Cause` can be reverted as one.
struct Cause {
  std::string command;
  std::string details = {};  ///< For people: its files or arguments.
  std::optional<Parent> parent = {};
  std::int64_t change = 0;  ///< Its number, from 1. The first write gives it one.
};

/// A command that wrote.
struct PastCommand {
  Cause cause;
  std::int64_t time = 0;
  std::int64_t events = 0;  ///< One for each game that it started or changed.
  /// Format 1 kept only the events, so their command is a guess.
  bool is_inferred = false;
  std::vector<std::pair<Seq, Seq>> runs = {};  ///< The first and last event of each transaction.
  std::int64_t undone_by = 0;  ///< The `revert` that took it back, unless that was taken back too.
};

}  // namespace boardlog
