#include "cli/app/hints.hpp"
#include "cli/app/tidying.hpp"
#include "cli/args/filter_options.hpp"
#include "cli/terminal/change_report.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

class Rename : public Command {
 public:
  std::vector<Option> options() override {
    return {text_option("OLD", "OLD", "The name, exactly as it stands", old_).required(),
            text_option("NEW", "NEW", "The name as it should be", new_).required(),
            dry_run_option(dry_run_), format_option({"text", "json"}, format_)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    const auto done = app::rename_player(store, old_, new_, dry_run_);
    if (done && done->games.empty() && old_ != new_ && !is_reporting_as_json())
      tell(printable(app::why_nobody_is_named(store, old_)));
    return print_change(done, format_);
  }

 private:
  std::string old_;
  std::string new_;
  bool dry_run_ = false;
  std::string format_;
};

}  // namespace

extern const CommandEntry rename_command{"rename", "Change a player's name in every game",
                                         "boardlog rename 'Kramnik,V' 'Kramnik, Vladimir'",
                                         make_command<Rename>};

}  // namespace boardlog::cli
