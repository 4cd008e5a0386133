#pragma once

// What an import tells its user, while it runs and when it ends.

#include <chrono>
#include <string>

#include "storage/import.hpp"

namespace boardlog::cli {

/// A line on standard error that is rewritten in place, if that is a terminal.
class ImportProgress {
 public:
  void show(const ImportReport& report);
  void clear();

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_shown_ = start_;
  bool is_showing_ = false;
};

/// "Imported 12 games; 1 duplicate; 2 refused."
std::string counts_of(const ImportReport& report);

/// The refusals by cause, and what to do about them or about a stop.
void tell_what_remains(const ImportReport& report);

}  // namespace boardlog::cli
