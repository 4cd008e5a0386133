#include "cli/args/options.hpp"
#include "cli/terminal/tables.hpp"
#include "engine/query/pattern.hpp"

namespace boardlog::cli {
namespace {

class Patterns : public Command {
 public:
  std::vector<Option> options() override {
    return {game_option("--game", "Those of this game", game_)};
  }

  Exit run(const Context& /*context*/) override {
    std::vector<std::vector<app::Cell>> rows{{"Name", "Finds, for White", "Is written"}};
    for (const NamedPattern& pattern : named_patterns(game_.value_or(GameKind::usual())))
      rows.push_back(
          {std::string(pattern.name), std::string(pattern.meaning), std::string(pattern.text)});
    print_styled(aligned_table(rows));
    return Exit::done;
  }

 private:
  std::optional<GameKind> game_;
};

}  // namespace

extern const CommandEntry patterns_command{"patterns",
                                           "List the named patterns that --pattern knows",
                                           "boardlog patterns", make_command<Patterns>};

}  // namespace boardlog::cli
