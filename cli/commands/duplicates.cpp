#include "cli/app/json.hpp"
#include "cli/args/filter_options.hpp"
#include "cli/terminal/change_report.hpp"
#include "cli/terminal/game_table.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::cli {
namespace {

class Duplicates : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(
        question_,
        {flag_option("--merge", "Keep the longest of each, with the tags and notes of all",
                     merges_),
         dry_run_option(dry_run_), format_option({"text", "json"}, format_)});
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    const Lookalikes found = app::find_lookalikes(store, selection_of(&store, question_));
    if (format_ == "json") {
      for (const std::vector<GameId>& group : found.groups) print_styled(app::to_json(group));
    } else if (!merges_ || dry_run_) {
      print_groups(store, found.groups);
    }
    if (merges_) {
      const auto done = app::merge(store, found.groups, dry_run_);
      format_ == "json" ? report(or_refuse(done).warnings) : print_change(done, format_);
    } else {
      flush_output();
      tell(found.groups.empty() ? "No two records seem to be one game."
                                : fmt::format("Found {} with copies; --merge joins them.",
                                              counted(found.groups.size(), "game")));
    }
    return report(found.omissions.refusals);
  }

 private:
  static void print_groups(Store& store, std::span<const std::vector<GameId>> groups) {
    for (const std::vector<GameId>& group : groups) {
      print_styled(&group == groups.data() ? table_heading("Plies") : "\n");
      for (const GameId id : group) {
        if (const auto game = store.load(id))
          print(table_row(*game, game->record.moves.size(), nullptr));
      }
    }
  }

  app::Question question_;
  bool merges_ = false;
  bool dry_run_ = false;
  std::string format_;
};

}  // namespace

extern const CommandEntry duplicates_command{
    "duplicates", "Find the records that seem to be one game, and merge them",
    "boardlog duplicates --merge --dry-run", make_command<Duplicates>};

}  // namespace boardlog::cli
