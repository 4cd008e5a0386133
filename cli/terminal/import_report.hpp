#pragma once

// What an import tells its user, while it runs and when it ends.

#include <string>

#include "storage/import.hpp"

namespace boardlog::cli {

/// "Imported 12 games; 1 duplicate; 2 refused."
std::string counts_of(const ImportReport& report);
/// "Wrote 12 games; 2 refused; 30 filtered out."
std::string counts_of(const ImportReport& report, std::uint64_t written);

/// The refusals by cause, and what to do about them or about a stop.
void tell_what_remains(const ImportReport& report);

}  // namespace boardlog::cli
