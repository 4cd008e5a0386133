#include <fmt/core.h>

#include "cli/app/upkeep.hpp"
#include "cli/args/options.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::cli {
namespace {

class Index : public Command {
 public:
  std::vector<Option> options() override { return {}; }

  Exit run(const Context& context) override {
    Store store = context.open();
    const IndexReport index = app::update_index(store);
    print_line(fmt::format("The index covers {}; {} had to be read.",
                           counted(static_cast<std::uint64_t>(index.games_covered), "game"),
                           with_commas(static_cast<std::uint64_t>(index.games_read))));
    return report(index.omissions.refusals);
  }
};

}  // namespace

extern const CommandEntry index_command{
    "index", "Build or extend the position index, which makes search and explore fast",
    "boardlog index", make_command<Index>};

}  // namespace boardlog::cli
