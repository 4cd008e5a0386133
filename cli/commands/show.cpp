#include "cli/app/books.hpp"
#include "cli/app/json.hpp"
#include "cli/args/filter_options.hpp"
#include "cli/terminal/boards.hpp"

namespace boardlog::cli {
namespace {

class Show : public Command {
 public:
  std::vector<Option> options() override {
    return {id_argument(request_.id),
            move_option("The position after this many moves, by default all", request_.move),
            version_option("The game as it stood at this version", request_.version),
            format_option(board_formats(), format_),
            flag_option("--flip", "Turn the board round", is_flipped_),
            openings_option(books_)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    app::PositionView view = or_refuse(app::show_position(store, request_));
    const bool lacks_a_part = view.opening.eco.empty() || view.opening.name.empty();
    if (const auto book = lacks_a_part && (format_ == "text" || format_ == "json")
                              ? or_refuse(app::read_book(books_))
                              : nullptr)
      view.opening = book->of(view.game.record);
    print_styled(format_ == "json"
                     ? app::to_json(view)
                     : format_board(format_, view.moment(), {is_flipped_, view.opening.text()}));
    return Exit::done;
  }

 private:
  app::PositionRequest request_;
  std::string format_;
  bool is_flipped_ = false;
  std::vector<std::string> books_;
};

}  // namespace

extern const CommandEntry show_command{"show", "Show the position at a move",
                                       "boardlog show 3 --move 20w", make_command<Show>};

}  // namespace boardlog::cli
