#include "cli/console.hpp"
#include "cli/options.hpp"

namespace boardlog::cli {
namespace {

class SetTags : public Command {
 public:
  std::vector<Option> options() override {
    return {id_argument(id_),
            tags_option("KEY=VALUE", "The tags to set, each as KEY=VALUE", tags_).required(),
            expected_version_option(expected_)};
  }

  Exit run(const Context& context) override {
    return print_number(or_refuse(context.open().tag(id_, make_tags(tags_), expected_)));
  }

 private:
  GameId id_{};
  std::vector<std::pair<std::string, std::string>> tags_;
  std::optional<Version> expected_;
};

}  // namespace

extern const CommandEntry tag_command{"tag", "Set a game's tags, and print its new version",
                                      "boardlog tag 3 Result=1-0 \"Event=Club night\"",
                                      make_command<SetTags>};

}  // namespace boardlog::cli
