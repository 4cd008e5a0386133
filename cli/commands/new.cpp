#include "cli/console.hpp"
#include "cli/options.hpp"

namespace boardlog::cli {
namespace {

class New : public Command {
 public:
  std::vector<Option> options() override {
    return {game_option("GAME", "The game", game_).required(),
            text_option("--fen", "FEN", "Start from this position", fen_),
            tags_option("--tag", "Give it this tag", tags_)};
  }

  Exit run(const Context& context) override {
    const GameKind kind = game_.value_or(GameKind());
    const Position start = fen_.empty() ? kind.start() : or_refuse(kind.from_fen(fen_));
    const Tags tags = make_tags(tags_);
    // Before the database is opened, so that a refusal creates none.
    if (const auto refusal = tags_refusal(kind, tags)) throw Refused(refusal->message);
    return print_number(or_refuse(context.open_or_create().start(start, tags)));
  }

 private:
  std::optional<GameKind> game_;
  std::string fen_;
  std::vector<std::pair<std::string, std::string>> tags_;
};

}  // namespace

extern const CommandEntry new_command{"new", "Start a game, and print its ID",
                                      "boardlog new GAME --tag White=Ann --tag Black=Ben",
                                      make_command<New>};

}  // namespace boardlog::cli
