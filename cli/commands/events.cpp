#include "cli/app/json.hpp"
#include "cli/args/options.hpp"

namespace boardlog::cli {
namespace {

class Events : public Command {
 public:
  std::vector<Option> options() override {
    return {number_option<Seq>("--after", "SEQ", "Only events after this one", request_.after),
            number_option<GameId>("--id", "ID", "Only those of this game", request_.id),
            number_option<std::size_t>("--limit", "N", "At most this many", request_.limit),
            flag_option("--follow", "Go on printing events as they happen", follow_)};
  }

  Exit run(const Context& context) override {
    constexpr std::chrono::milliseconds time_between_looks{50};
    while (true) {
      // Opened each time, since the file may have been replaced.
      Store store = context.open();
      or_refuse(app::list_events(store, request_,
                                 [](const Event& event) { print_styled(app::to_json(event)); }));
      if (!follow_ || request_.limit == 0) return Exit::done;
      wait_with_reader(time_between_looks);
    }
  }

 private:
  app::EventsRequest request_;
  bool follow_ = false;
};

}  // namespace

extern const CommandEntry events_command{"events", "Print everything that happened, as JSON lines",
                                         "boardlog events --after 120 --follow",
                                         make_command<Events>};

}  // namespace boardlog::cli
