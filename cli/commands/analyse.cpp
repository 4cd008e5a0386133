#include "cli/app/analysing.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/change_report.hpp"
#include "cli/terminal/progress.hpp"

namespace boardlog::cli {
namespace {

class Analyse : public Command {
 public:
  std::vector<Option> options() override {
    return {ids_argument("The games", request_.ids).required(),
            engine_option(request_.engine.program),
            number_option<int>("--depth", "N", "How many single moves deep; by default 14",
                               request_.engine.depth, 1, 200),
            number_option<int>("--seconds", "N", "The longest time for one position; by default 15",
                               request_.engine.seconds, 1, 1'000'000),
            flag_option("--overrule",
                        "Let the engine's evaluations count before those that a game came with",
                        request_.overrule),
            dry_run_option(request_.dry_run),
            expected_version_option(request_.expected)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    Progress progress;
    const auto on_progress = [&](std::size_t done, std::size_t all) {
      progress.show(done, "position", static_cast<double>(done) / static_cast<double>(all));
    };
    const auto on_game = [&](const app::Recorded& game) {
      progress.clear();
      print_version(game);
      flush_output();
    };
    or_refuse(app::analyse_games(store, request_, {on_progress, on_game}));
    return request_.dry_run ? print_change(BulkChange{request_.ids}, "text") : Exit::done;
  }

 private:
  app::AnalyseRequest request_;
};

}  // namespace

extern const CommandEntry analyse_command{
    "analyse", "Add an engine's evaluations, mark mistakes, and print each new version",
    "boardlog analyse 3 4 --depth 18", make_command<Analyse>};

}  // namespace boardlog::cli
