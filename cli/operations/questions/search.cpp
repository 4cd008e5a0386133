#include "storage/search.hpp"

#include "cli/operations/game_list.hpp"
#include "cli/operations/positions.hpp"

namespace boardlog::cli {

struct Search : Operation<GameList> {
  std::string fen;
  std::optional<GameId> like;
  std::string move;
  Question question;

  Parameters parameters() override {
    return Parameters{parameter("fen", "FEN", "The position; or give ‹line› or ‹pattern›", fen),
                      parameter("like", "ID", "The position of this game", like),
                      move_parameter("With ‹like›, after this many moves, by default all", move)} +
           question.parameters();
  }

  GameList run(Context& context) override {
    const bool has_other_aim =
        !question.pattern.empty() || !question.line.empty() || !question.reached.empty();
    if (like ? !fen.empty() : fen.empty() && !has_other_aim)
      misuse("say what to look for, with one of ‹fen›, ‹like›, ‹line› and ‹pattern›");
    if (!move.empty() && !like) misuse("‹move› goes with ‹like›");
    if (has_own_position()) question.selection.filter.reached = {own_position(context)};
    const BookUse use = context.front() == Front::api ? BookUse::welcome : BookUse::none;
    return GameList::by(context, question, question.select(context, use),
                        [this, &context](const Selection& games, const Rows<GameRow>& rows) {
                          return find(context.store(), games, rows);
                        });
  }

  [[nodiscard]] bool has_own_position() const { return like || !fen.empty(); }

  Sought own_position(Context& context) const {
    Store& store = context.store();
    if (!like) return position_from_fen(context, &store, fen, question.selection.filter.game);
    const StoredGame game = or_refuse(store.load(*like));
    return store.position(game, move_in(game, move));
  }

  Omissions find(Store& store, const Selection& games, const Rows<GameRow>& rows) const {
    const Filter& filter = games.filter;
    if (!has_own_position() && filter.pattern && !filter.variations) {
      const auto render = [&](const StoredGame& game, std::size_t found) {
        return rows.render({game, filter.book.get(), found});
      };
      return search_pattern(store, games, render, rows.take);
    }
    return visit_games(store, games, rows.visitor([&](const StoredGame& game) {
      return has_own_position() ? row_at_match(game, filter, filter.reached[0])
                                : row_at_match(game, filter);
    }));
  }

  void display(const GameList& list, Context& /*context*/) override {
    const GameTable table = GameTable::usual("move");
    if (!question.selection.filter.variations) return print_table(list, table);
    // A line of moves is too long for a column.
    print_table(list, table, [](const GameRow& row) {
      return row.at.value_or("").empty() ? "" : std::string(9, ' ') + *row.at + '\n';
    });
  }
};

template <>
Declaration declaration_of<Search>() {
  return {.command = "search",
          .route = "GET /api/search",
          .summary = "Find every game that reached a position or a pattern",
          .example = "search --pattern 'R=1 r=1 QBNqbn=0 P>p' --either-side",
          .formats = "text json",
          .make = make<Search>};
}

}  // namespace boardlog::cli
