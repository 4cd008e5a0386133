#include "cli/operations/game_list.hpp"

namespace boardlog::cli {

struct List : Operation<GameList> {
  Question question;
  std::vector<std::string> columns;

  Parameters parameters() override {
    return Parameters{
               columns_parameter("Such as id,white,elo,opening; any other name is a tag's", columns)
                   .only(Front::terminal)} +
           question.parameters();
  }

  GameList run(Context& context) override {
    const bool shows_openings = columns.empty()
                                    ? context.format() == "text" || context.front() == Front::api
                                    : GameTable(columns).uses_book();
    const auto visit = [&context](const Selection& games, const Rows<GameRow>& rows) {
      const bool is_for_api = context.front() == Front::api;
      return visit_games(context.store(), games, rows.visitor([&](const StoredGame& game) {
        return is_for_api ? row_at_match(game, games.filter)
                          : GameRow{game, games.filter.book.get()};
      }));
    };
    const BookUse use = shows_openings ? BookUse::welcome : BookUse::none;
    return GameList::by(context, question, question.select(context, use), visit);
  }

  void answer(Context& context) override {
    columns.empty() ? Operation::answer(context) : display(run(context), context);
  }

  void display(const GameList& list, Context& context) override {
    if (context.format() == "text")
      return print_table(list, columns.empty() ? GameTable::usual() : GameTable(columns));
    const GameTable table = columns.empty() ? GameTable::usual_csv() : GameTable(columns);
    const bool is_csv = context.format() == "csv";
    if (is_csv) print(table.csv_heading());
    list.games({[&](const GameRow& row) { return is_csv ? table.csv_of(row) : table.json_of(row); },
                print});
  }
};

template <>
Declaration declaration_of<List>() {
  return {.command = "list",
          .route = "GET /api/games",
          .summary = "List games, a row each; their length is in single moves (plies)",
          .example = "list --black kramnik --since 2000 --sort date --reverse --limit 50",
          .formats = "text json csv",
          .make = make<List>};
}

}  // namespace boardlog::cli
