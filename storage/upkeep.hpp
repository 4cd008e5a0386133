#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "storage/scan.hpp"

namespace boardlog {

struct CheckReport {
  std::int64_t games = 0;
  std::int64_t events = 0;
  std::vector<std::string> damage;         ///< To the file or its events.
  std::vector<std::string> wrong_derived;  ///< Changes no answer, and `rebuild` mends it.

  [[nodiscard]] bool is_sound() const { return damage.empty() && wrong_derived.empty(); }
};

/// Replays every event by the rules, and compares all derived data with what the events give.
CheckReport check(Store& store);

/// Drops all derived data and makes it again, the position index too if there was one.
Omissions rebuild(Store& store);

/// Writes a consistent copy, while others may go on writing. The target appears whole or not at
/// all. An existing file is replaced only if it is an earlier copy of this database, and never by a
/// copy with damaged games.
Result<void> backup(Store& store, const std::filesystem::path& target);

}  // namespace boardlog
