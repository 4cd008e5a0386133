#include "storage/search.hpp"

#include "cli/operations/game_list.hpp"
#include "cli/operations/positions.hpp"
#include "engine/query/nearness.hpp"

namespace boardlog::cli {

struct Search : Operation<GameList> {
  std::string fen;
  std::optional<GameId> like;
  std::string move;
  bool is_for_similar = false;
  Question question;

  Parameters parameters() override {
    return Parameters{
               parameter("fen", "FEN", "The position; or give ‹line› or ‹pattern›", fen),
               parameter("like", "ID", "The position of this game", like),
               move_parameter("With ‹like›, after this many moves, by default all", move),
               flag("similar", "Rank games by how near they come to it; the first 20 by default",
                    is_for_similar)} +
           question.parameters();
  }

  GameList run(Context& context) override {
    const bool has_other_aim =
        !question.pattern.empty() || !question.line.empty() || !question.reached.empty();
    if (like ? !fen.empty() : fen.empty() && !has_other_aim)
      misuse("say what to look for, with one of ‹fen›, ‹like›, ‹line› and ‹pattern›");
    if (!move.empty() && !like) misuse("‹move› goes with ‹like›");
    const BookUse use = context.front() == Front::api ? BookUse::welcome : BookUse::none;
    if (is_for_similar) return similar_games(context, use);
    if (has_own_position()) question.selection.filter.reached = {own_position(context)};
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
      return has_own_position()
                 ? row_at(game, filter, find_path(game.record, filter.reached[0], filter.lines()))
                 : row_at_match(game, filter);
    }));
  }

  GameList similar_games(Context& context, BookUse use) const {
    constexpr std::size_t usual_limit = 20;
    if (!has_own_position()) misuse("‹similar› goes with ‹fen› or ‹like›");
    if (!question.selection.order.is_by_rising_id())
      misuse("‹similar› puts the nearest first, so it does not go with ‹sort› or ‹reverse›");
    const Position position = own_position(context).position();
    Selection asked = question.select(context, use);
    asked.limit = context.page_size(asked.limit.value_or(usual_limit));
    if (asked.filter.game.value_or(position.kind()) != position.kind())
      misuse("the game of ‹like› is not of the kind that ‹game› names");
    asked.filter.game = position.kind();
    const Page page = find_similar(context.store(), position, asked);
    context.report(page.omissions);
    const Selection nearest{page.ids, asked.filter, page.ids.size(), {"given"}};
    if (page.ids.empty()) question.explain_empty(context, asked);
    return {page.total, [&context, nearest, position](const Rows<GameRow>& rows) {
              const auto row_of = [&](const StoredGame& game) {
                const auto found = nearest_approach(game.record, position, nearest.filter.lines());
                GameRow row = row_at(game, nearest.filter, found.value().path);
                row.distance = found.value().distance;
                return row;
              };
              context.report(visit_games(context.store(), nearest, rows.visitor(row_of)));
            }};
  }

  void display(const GameList& list, Context& /*context*/) override {
    const GameTable table =
        is_for_similar ? GameTable::usual({"move", "distance"}) : GameTable::usual({"move"});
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
          .summary = "Find every game that reached a position or a pattern, or came near",
          .example = "search --pattern 'R=1 r=1 QBNqbn=0 P>p' --either-side",
          .formats = "text json",
          .make = make<Search>};
}

}  // namespace boardlog::cli
