#include "cli/console.hpp"
#include "cli/options.hpp"
#include "storage/upkeep.hpp"

namespace boardlog::cli {
namespace {

class Backup : public Command {
 public:
  std::vector<Option> options() override {
    return {text_option("FILE", "FILE",
                        "The copy; only an earlier copy of this database is overwritten", target_)
                .required()};
  }

  Exit run(const Context& context) override {
    if (target_ == "-")
      throw UsageError("a backup needs a file; `export --format jsonl` writes to a pipe");
    Store store = context.open();
    or_refuse(backup(store, target_));
    return Exit::done;
  }

 private:
  std::string target_;
};

}  // namespace

extern const CommandEntry backup_command{"backup",
                                         "Copy the database consistently, also while others write",
                                         "boardlog backup copy.db", make_command<Backup>};

}  // namespace boardlog::cli
