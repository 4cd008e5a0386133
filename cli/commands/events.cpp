#include "cli/console.hpp"
#include "cli/game_json.hpp"
#include "cli/options.hpp"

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
    print_new_events(context);
    while (follow_) {
      wait_with_reader(time_between_looks);
      print_new_events(context);
    }
    return Exit::done;
  }

 private:
  /// Opens the file each time, since it may still have been empty the last time.
  void print_new_events(const Context& context) {
    Store store = context.open();
    for (auto events = store.events(after_); !events.empty(); events = store.events(after_)) {
      for (const Event& event : events) print_styled(event_json(event));
      after_ = events.back().seq;
    }
  }

  Seq after_{};
  bool follow_ = false;
};

}  // namespace

extern const CommandEntry events_command{"events", "Print everything that happened, as JSON lines",
                                         "boardlog events --after 120 --follow",
                                         make_command<Events>};

}  // namespace boardlog::cli
