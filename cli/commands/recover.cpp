#include "cli/app/json.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/mending_report.hpp"

namespace boardlog::cli {
namespace {

class Recover : public Command {
 public:
  std::vector<Option> options() override {
    return {text_option("FILE", "FILE", "The log; by default standard input", file_.path),
            format_option({"text", "json"}, format_), encoding_option(file_.encoding)};
  }

  Exit run(const Context& /*context*/) override {
    Exit status = Exit::done;
    std::string gap;
    or_refuse(app::recover_starts(file_, [&](const Result<Recovery>& recovery) {
      if (!recovery) {
        status = report(recovery.error());
      } else {
        print_styled(format_ == "text" ? std::exchange(gap, "\n") + text_of(*recovery)
                                       : app::to_json(*recovery));
      }
    }));
    return status;
  }

 private:
  app::LogFile file_;
  std::string format_;
};

}  // namespace

extern const CommandEntry recover_command{"recover",
                                          "Tell what a fragment proves about its lost start",
                                          "boardlog recover fragment.log", make_command<Recover>};

}  // namespace boardlog::cli
