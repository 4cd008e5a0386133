#include "storage/search.hpp"

#include "cli/console.hpp"
#include "cli/game_json.hpp"
#include "cli/game_table.hpp"
#include "cli/options.hpp"
#include "cli/position_argument.hpp"

namespace boardlog::cli {
namespace {

class Search : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(selection_,
                       {text_option("--fen", "FEN", "The position", fen_),
                        number_option<GameId>("--like", "ID", "The position of this game", like_),
                        move_option("With --like, after this many moves, by default all", move_),
                        format_option({"text", "json"}, format_)});
  }

  Exit run(const Context& context) override {
    if (fen_.empty() == !like_) throw UsageError("give the position with either --fen or --like");
    if (!move_.empty() && !like_) throw UsageError("--move goes with --like");
    Store store = context.open();
    const Position position =
        like_ ? position_in(store, *like_) : position_from_fen(fen_, selection_.filter.game);
    const bool is_text = format_ == "text";
    bool found = false;
    const Omissions omissions =
        search(store, position, selection_, [&](const StoredGame& game, std::size_t move) {
          if (!std::exchange(found, true) && is_text) print_styled(table_heading("Move"));
          print(is_text ? table_row(game, move) : arrival_json(game, move));
        });
    if (!found && is_text) tell("No game reached this position.");
    return tell(omissions);
  }

 private:
  Position position_in(Store& store, GameId id) const {
    const StoredGame game = or_refuse(store.load(id));
    return store.position(game, or_refuse(find_move(game.record, move_)));
  }

  Selection selection_;
  std::string fen_;
  std::optional<GameId> like_;
  std::string move_;
  std::string format_;
};

}  // namespace

extern const CommandEntry search_command{"search", "Find every game that reached a position",
                                         "boardlog search --like 3 --move 12",
                                         make_command<Search>};

}  // namespace boardlog::cli
