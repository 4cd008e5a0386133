#include "cli/app/tidying.hpp"
#include "cli/args/filter_options.hpp"
#include "cli/terminal/change_report.hpp"

namespace boardlog::cli {
namespace {

class Retag : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(
        question_, {tags_option("KEY=VALUE", "The tags to set, each as KEY=VALUE", request_.tags),
                    unset_option(request_.unset), dry_run_option(request_.dry_run),
                    format_option({"text", "json"}, format_)});
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    request_.selection = selection_of(&store, question_);
    const auto done = app::retag_games(store, request_);
    if (done && done->games.empty() && find_page(store, request_.selection).ids.empty())
      explain_empty(store, request_.selection);
    return print_change(done, format_);
  }

 private:
  app::Question question_;
  app::RetagRequest request_;
  std::string format_;
};

}  // namespace

extern const CommandEntry retag_command{
    "retag", "Set or unset tags of many games",
    "boardlog retag --tag 'Event=Club ch' 'Event=Club championship' --unset Annotator",
    make_command<Retag>};

}  // namespace boardlog::cli
