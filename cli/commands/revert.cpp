#include "cli/app/tidying.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/change_report.hpp"

namespace boardlog::cli {
namespace {

class Revert : public Command {
 public:
  std::vector<Option> options() override {
    return {
        number_option<std::int64_t>("CHANGE", "CHANGE", "Its number in `boardlog history`", change_)
            .required(),
        dry_run_option(dry_run_), format_option({"text", "json"}, format_)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    return print_change(app::revert(store, change_, dry_run_), format_);
  }

 private:
  std::int64_t change_ = 0;
  bool dry_run_ = false;
  std::string format_;
};

}  // namespace

extern const CommandEntry revert_command{"revert", "Undo a whole command, even an import",
                                         "boardlog revert 12", make_command<Revert>};

}  // namespace boardlog::cli
