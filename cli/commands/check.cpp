#include <fmt/core.h>

#include "cli/app/upkeep.hpp"
#include "cli/args/options.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

class Check : public Command {
 public:
  std::vector<Option> options() override { return {}; }

  Exit run(const Context& context) override {
    Store store = context.open();
    const CheckReport found = app::check(store);
    for (const std::string& message : found.damage) print_line(printable(message));
    for (const std::string& message : found.wrong_derived) print_line("derived data: " + message);
    flush_output();
    if (const auto conclusion = app::conclusion_of(found)) return report(*conclusion);
    print_line(fmt::format("Checked {} and {}: all is sound.",
                           counted(static_cast<std::uint64_t>(found.games), "game"),
                           counted(static_cast<std::uint64_t>(found.events), "event")));
    return Exit::done;
  }
};

}  // namespace

extern const CommandEntry check_command{"check",
                                        "Replay everything, and compare all that is derived",
                                        "boardlog check", make_command<Check>};

}  // namespace boardlog::cli
