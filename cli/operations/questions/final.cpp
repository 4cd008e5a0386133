#include "cli/operations/game_list.hpp"
#include "cli/views/moment.hpp"

namespace boardlog::cli {

using FinalBoards = Found<Moment>;

void describe(Fields& fields, const FinalBoards& boards) {
  fields.title("Finals");
  fields.add("total", boards.total);
  fields.add_rows("games", boards.games);
}

struct Final : Operation<FinalBoards> {
  Question question;

  Parameters parameters() override {
    return Parameters{parameter("id", "ID", "The games; by default all", question.selection.ids)
                          .argument()} +
           question.parameters();
  }

  FinalBoards run(Context& context) override {
    return FinalBoards::by(
        context, question, question.select(context),
        [&context](const Selection& games, const Rows<Moment>& rows) {
          return visit_games(context.store(), games, rows.visitor([](const StoredGame& game) {
            const std::size_t last = game.record.moves.size();
            return Moment{game, last, game.record.position_at(last == 0 ? 0 : last - 1)};
          }));
        });
  }

  void display(const FinalBoards& boards, Context& context) override {
    const std::string_view format = context.format();
    const auto render = [&](const Moment& moment) {
      const std::string board = format_board(format, moment);
      return format == "fen" ? std::to_string(number_of(moment.game.id)) + '\t' + board : board;
    };
    std::string_view gap;
    boards.games({render, [&](std::string_view board) {
                    print_styled(
                        std::exchange(gap, format == "text" || format == "judge" ? "\n" : ""));
                    print_styled(board);
                  }});
  }
};

template <>
Declaration declaration_of<Final>() {
  return {.command = "final",
          .route = "GET /api/final",
          .summary = "Print final boards",
          .example = "final --player tinsley --format fen",
          .formats = board_formats,
          .make = make<Final>};
}

}  // namespace boardlog::cli
