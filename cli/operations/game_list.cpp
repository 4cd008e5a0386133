#include "cli/operations/game_list.hpp"

namespace boardlog::cli {

std::size_t turn_to_page(Context& context, Selection& selection) {
  selection.limit = context.page_size(selection.limit);
  if (context.front() == Front::terminal) return 0;
  const Page page = find_page(context.store(), selection);
  context.report(page.omissions);
  selection = {
      .ids = page.ids, .filter = selection.filter, .limit = page.ids.size(), .order = {"given"}};
  return page.total;
}

GameRow row_at(const StoredGame& game, const Filter& filter, const std::optional<Path>& path) {
  GameRow row{game, filter.book.get()};
  if (path) row.move = path->size();
  if (path && filter.variations) row.at = path_text(game.record.start, *path);
  return row;
}

GameRow row_at_match(const StoredGame& game, const Filter& filter) {
  if (!filter.looks_at_positions()) return {game, filter.book.get()};
  return row_at(game, filter,
                filter.pattern ? find_path(game.record, *filter.pattern, filter.lines())
                               : find_path(game.record, filter.reached.back(), filter.lines()));
}

void describe(Fields& fields, const GameList& list) {
  fields.title("Games");
  fields.add("total", list.total);
  fields.add_rows("games", list.games);
}

void print_table(const GameList& list, const GameTable& table,
                 std::string (*below)(const GameRow&)) {
  std::string heading = table.heading();
  list.games({[&](const GameRow& row) {
                return table.line_of(row) + (below != nullptr ? below(row) : "");
              },
              [&](std::string_view line) {
                print_styled(std::exchange(heading, {}));
                print(line);
              }});
}

}  // namespace boardlog::cli
