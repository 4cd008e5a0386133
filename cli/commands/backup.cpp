#include "cli/app/upkeep.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/interruption.hpp"

namespace boardlog::cli {
namespace {

class Backup : public Command {
 public:
  std::vector<Option> options() override {
    return {text_option("FILE", "FILE",
                        "The copy; only an earlier copy of this database is overwritten",
                        request_.file)
                .required()};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    remove_drafts_on_signals();
    or_refuse(app::back_up(store, request_));
    return Exit::done;
  }

 private:
  app::BackupRequest request_;
};

}  // namespace

extern const CommandEntry backup_command{"backup",
                                         "Copy the database consistently, also while others write",
                                         "boardlog backup copy.db", make_command<Backup>};

}  // namespace boardlog::cli
