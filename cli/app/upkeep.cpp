#include "cli/app/upkeep.hpp"

#include <fmt/core.h>

#include "engine/text/counts.hpp"

namespace boardlog::app {

std::optional<Refusal> conclusion_of(const CheckReport& report) {
  if (report.is_sound()) return std::nullopt;
  const std::string_view advice =
      report.damage.empty()
          ? "The stored events are sound; `boardlog rebuild` mends the rest."
          : "If no game is named, try `boardlog rebuild`. Otherwise restore a backup, or save the "
            "undamaged games with `boardlog export --format jsonl`.";
  return Refusal{
      fmt::format("checked {} and {}, and found {}. {}",
                  counted(static_cast<std::uint64_t>(report.games), "game"),
                  counted(static_cast<std::uint64_t>(report.events), "event"),
                  counted(report.damage.size() + report.wrong_derived.size(), "fault"), advice),
      Code::damaged};
}

Result<void> back_up(Store& store, const BackupRequest& request) {
  if (request.file == "-")
    return refuse(Code::usage, "a backup needs a file; `export --format jsonl` writes to a pipe");
  return backup(store, request.file);
}

}  // namespace boardlog::app
