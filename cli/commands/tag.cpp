#include "cli/app/recording.hpp"
#include "cli/args/options.hpp"

namespace boardlog::cli {
namespace {

class SetTags : public Command {
 public:
  std::vector<Option> options() override {
    return {
        id_argument(request_.target.id),
        tags_option("KEY=VALUE", "The tags to set, each as KEY=VALUE", request_.tags).required(),
        expected_version_option(request_.target.expected)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    const app::Recorded game = or_refuse(app::tag_game(store, request_));
    report(game.warnings);
    return print_number(game.version);
  }

 private:
  app::TagRequest request_;
};

}  // namespace

extern const CommandEntry tag_command{"tag", "Set a game's tags, and print its new version",
                                      "boardlog tag 3 Result=1-0 \"Event=Club night\"",
                                      make_command<SetTags>};

}  // namespace boardlog::cli
