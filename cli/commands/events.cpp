#include "cli/app/json.hpp"
#include "cli/args/options.hpp"

namespace boardlog::cli {
namespace {

class Events : public Command {
 public:
  std::vector<Option> options() override {
    return {number_option<Seq>("--after", "SEQ", "Only events after this one", after_),
            flag_option("--follow", "Go on printing events as they happen", follow_)};
  }

  Exit run(const Context& context) override {
    constexpr std::chrono::milliseconds time_between_looks{50};
    while (true) {
      // Opened each time, since the file may still have been empty the last time.
      Store store = context.open();
      after_ = app::list_events(store, after_,
                                [](const Event& event) { print_styled(app::to_json(event)); });
      if (!follow_) return Exit::done;
      wait_with_reader(time_between_looks);
    }
  }

 private:
  Seq after_{};
  bool follow_ = false;
};

}  // namespace

extern const CommandEntry events_command{"events", "Print everything that happened, as JSON lines",
                                         "boardlog events --after 120 --follow",
                                         make_command<Events>};

}  // namespace boardlog::cli
