#pragma once

// Mending damaged logs, with no database.

#include "cli/app/log_input.hpp"
#include "cli/app/rows.hpp"
#include "engine/recover.hpp"
#include "engine/repair.hpp"

namespace boardlog::app {

/// Gives what each fragment of the file proves about its start, or why it has none.
Result<void> recover_starts(const LogFile& file,
                            const std::function<void(const Result<Recovery>&)>& take);

struct RepairRequest {
  LogFile file;
  std::size_t top = 5;
};

/// A game that needs mending.
struct RepairView {
  const WrittenGame& game;
  Refusal refusal;  ///< What an import says of it.
  Repair repair;
};

struct RepairCounts {
  std::uint64_t damaged = 0;
  std::uint64_t mended = 0;
};

/// `write_mended` is given the whole file, with each best reading filled in.
Result<RepairCounts> repair_logs(const RepairRequest& request,
                                 const std::function<void(const RepairView&)>& take,
                                 const TextSink& write_mended);

}  // namespace boardlog::app
