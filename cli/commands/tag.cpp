#include "cli/app/recording.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/change_report.hpp"

namespace boardlog::cli {
namespace {

class SetTags : public Command {
 public:
  std::vector<Option> options() override {
    return {id_argument(request_.target.id),
            tags_option("KEY=VALUE", "The tags to set, each as KEY=VALUE", request_.tags),
            unset_option(request_.unset), expected_version_option(request_.target.expected)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    return print_version(app::tag_game(store, request_));
  }

 private:
  app::TagRequest request_;
};

}  // namespace

extern const CommandEntry tag_command{
    "tag", "Set or unset a game's tags, and print its new version",
    "boardlog tag 3 Result=1-0 \"Event=Club night\"", make_command<SetTags>};

}  // namespace boardlog::cli
