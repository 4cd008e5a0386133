#include "cli/operations/operation.hpp"
#include "cli/operations/usual_parameters.hpp"
#include "cli/views/change.hpp"

namespace boardlog::cli {

struct ChangedGame {
  GameId id{};
  std::string title = {};
  bool is_removed = false;
};

void describe(Fields& fields, const ChangedGame& game) {
  fields.add("id", game.id);
  fields.add("title", game.title);
  fields.add("removed", game.is_removed);
}

struct ChangeInFull {
  ListedChange change = {};
  std::vector<ListedChange> in_the_way = {};
  std::size_t total = 0;
  std::vector<ChangedGame> games = {};
};

void describe(Fields& fields, const ChangeInFull& view) {
  fields.title("ChangeInFull");
  fields.add("change", view.change);
  fields.add("in_the_way", view.in_the_way);
  fields.meaning("The later changes that must be reverted before it can be, the newest first");
  fields.add("total", view.total);
  fields.add_rows("games", view.games);
}

struct ShowChange : Operation<ChangeInFull> {
  std::int64_t change = 0;
  Paging paging;

  Parameters parameters() override {
    return Parameters{parameter("id", "CHANGE", "Its number in the history", change)} +
           paging.parameters();
  }

  ChangeInFull run(Context& context) override {
    Store& store = context.store();
    const PastCommand command = or_refuse(past_command(store, change));
    const std::vector<GameId> ids = games_changed_by(store, command);
    ChangeInFull view{.change = {command, &store}, .total = ids.size()};
    for (PastCommand& later : changes_in_the_way(store, command))
      view.in_the_way.push_back({std::move(later), &store});
    for (const GameId id : paging.page_of<GameId>(ids, context.page_size(paging.limit))) {
      Result<StoredGame> game = store.load(id);
      const bool is_removed = !game && game.error().code == Code::removed;
      if (is_removed) game = store.load(id, Version{1});
      view.games.push_back({id, title_of(or_refuse(std::move(game)).record), is_removed});
    }
    return view;
  }
};

template <>
Declaration declaration_of<ShowChange>() {
  return {.route = "GET /api/history/{id}",
          .summary = "A change with its games, and what is in the way of reverting it",
          .make = make<ShowChange>};
}

}  // namespace boardlog::cli
