#include "storage/scan.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "storage/derived/catalog.hpp"
#include "storage/events/walk.hpp"

namespace boardlog {
namespace {

/// The named games that are there; a message for each of the others.
IdRuns present_games(History& history, std::vector<GameId> ids, Omissions& omissions) {
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  std::erase_if(ids, [&](GameId id) {
    if (history.has(id)) return false;
    omissions.missing.push_back(fmt::format("there is no game {}", number_of(id)));
    return true;
  });
  return IdRuns(ids);
}

}  // namespace

Omissions scan_among(History& history, unsigned threads, const IdRuns& candidates,
                     const Selection& selection, const Prepare& prepare, const Deliver& deliver) {
  Omissions omissions;
  if (selection.limit == 0) return omissions;
  std::size_t delivered = 0;
  Walk walk{.ids = candidates, .includes_removed = !selection.ids.empty()};
  if (!selection.ids.empty()) {
    walk.ids = walk.ids.within(present_games(history, selection.ids, omissions));
  } else if (!selection.filter.player.empty()) {
    walk.ids =
        walk.ids.within(IdRuns(games_that_may_have_player(history, selection.filter.player)));
  }
  walk.prepare = [&](const StoredGame& game, std::string& output) {
    return game.removed || (selection.filter.matches(game.record) && prepare(game, output));
  };
  walk.deliver = [&](const StoredGame& game, std::string_view output) {
    if (game.removed) {
      omissions.missing.push_back(fmt::format("game {} was removed", number_of(game.id)));
      return true;
    }
    deliver(game, output);
    return ++delivered != selection.limit;
  };
  walk.on_damage = [&](const GameBatch::Damaged& game) {
    omissions.damaged.push_back(game.message);
  };
  walk.run(history, threads);
  return omissions;
}

Omissions scan(Store& store, const Selection& selection, const Prepare& prepare,
               const Deliver& deliver) {
  History history(store.database());
  return scan_among(history, store.options().threads, {GameId{1}, history.extent().last_game},
                    selection, prepare, deliver);
}

}  // namespace boardlog
