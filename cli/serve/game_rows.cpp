#include "cli/serve/game_rows.hpp"

#include "cli/app/browsing.hpp"
#include "cli/app/json.hpp"

namespace boardlog::serve {

std::string row_with_opening(const Call& call, std::string_view row, const StoredGame& game) {
  const auto& book = call.site().book;
  const Opening opening = book ? book->of(game.record) : opening_in(game.record.tags);
  Json object = Json::parse(row);
  if (!opening.eco.empty()) object["eco"] = opening.eco;
  if (!opening.name.empty()) object["opening"] = opening.name;
  return json_line(object);
}

Json game_rows(Call& call, const std::vector<GameId>& ids, bool are_removed) {
  Json rows = Json::array();
  if (ids.empty()) return rows;
  Selection selection{.ids = ids, .order = {"given"}};
  selection.filter.removed = are_removed;
  const auto render = [&](const StoredGame& game) {
    return row_with_opening(call, app::to_json(game), game);
  };
  const auto take = [&](std::string_view row) { rows.push_back(Json::parse(row)); };
  call.note(app::list_games(call.store(), selection, {render, take}).refusals);
  return rows;
}

}  // namespace boardlog::serve
