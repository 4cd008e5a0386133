#include "storage/query/select.hpp"

#include <set>

#include "engine/text/unicode.hpp"
#include "storage/model/refusals.hpp"
#include "storage/projections/catalog.hpp"

namespace boardlog {

Omissions visit_among(History& history, unsigned threads, IdSet candidates,
                      const Selection& selection, const GameVisitor& visitor) {
  Omissions omissions;
  if (selection.limit == 0) return omissions;
  const GameId last = history.extent().last_game;
  if (!selection.ids.empty()) {
    candidates.keep_only(IdSet(last).add(selection.ids));
    for (const GameId id : std::set(selection.ids.begin(), selection.ids.end())) {
      if (!history.has(id)) omissions.add(no_such_game(id, last));
    }
  } else if (!selection.filter.player.empty()) {
    candidates.keep_only(games_that_may_have_player(history, fold_case(selection.filter.player)));
  }

  std::size_t delivered = 0;
  GameVisitor selective = visitor;
  selective.prepare = [&](const StoredGame& game) {
    if (game.removed) return std::any(true);
    return selection.filter.matches(game.record) ? visitor.prepare(game) : std::any();
  };
  selective.deliver = [&](const StoredGame& game, std::any& result) {
    if (game.removed) omissions.add(game_was_removed(game));
    return game.removed || (visitor.deliver(game, result) && ++delivered != selection.limit);
  };
  const Walk walk{
      .ids = std::move(candidates), .threads = threads, .includes_removed = !selection.ids.empty()};
  for (const Refusal& damage : walk.run(history, selective).refusals) omissions.add(damage);
  return omissions;
}

Omissions visit_games(Store& store, const Selection& selection, const GameVisitor& visitor) {
  History history(store.database());
  return visit_among(history, store.options().threads, all_games(history), selection, visitor);
}

std::vector<GameKind> stored_kinds(Store& store) { return read_kinds(store.database()); }

Omissions scan(Store& store, const Selection& selection, const Prepare& prepare,
               const Deliver& deliver) {
  const auto work = [&](const StoredGame& game) -> std::optional<std::string> {
    std::string output;
    if (prepare(game, output)) return output;
    return std::nullopt;
  };
  const auto take = [&](const StoredGame& game, const std::string& output) {
    deliver(game, output);
    return true;
  };
  return visit_games(store, selection, {work, take});
}

}  // namespace boardlog
