#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "engine/text/unicode.hpp"
#include "storage/upkeep.hpp"

namespace boardlog::cli {
namespace {

class Check : public Command {
 public:
  std::vector<Option> options() override { return {}; }

  Exit run(const Context& context) override {
    Store store = context.open();
    const CheckReport report = check(store);
    const std::string extent =
        fmt::format("{} and {}", counted(static_cast<std::uint64_t>(report.games), "game"),
                    counted(static_cast<std::uint64_t>(report.events), "event"));
    if (report.is_sound()) {
      print_line("Checked " + extent + ": all is sound.");
      return Exit::done;
    }
    for (const std::string& message : report.damage) print_line(printable(message));
    for (const std::string& message : report.wrong_derived) print_line("derived data: " + message);
    flush_output();
    tell(fmt::format("boardlog: checked {}, and found {}. {}", extent,
                     counted(report.damage.size() + report.wrong_derived.size(), "fault"),
                     report.damage.empty()
                         ? "The games are sound; `boardlog rebuild` mends the rest."
                         : "If no game is named, try `boardlog rebuild`. Otherwise restore a "
                           "backup, or save the undamaged games with `boardlog export "
                           "--format jsonl`."));
    return Exit::failed;
  }
};

}  // namespace

extern const CommandEntry check_command{"check",
                                        "Replay everything, and compare all that is derived",
                                        "boardlog check", make_command<Check>};

}  // namespace boardlog::cli
