#include "cli/app/browsing.hpp"

#include "storage/model/refusals.hpp"

namespace boardlog::app {
namespace {

std::size_t one_before(std::size_t move) { return move == 0 ? 0 : move - 1; }

}  // namespace

Result<PositionView> show_position(Store& store, const PositionRequest& request) {
  auto game = store.load(request.id, request.version);
  if (!game) return tl::unexpected(game.error());
  const auto move = find_move(game->record, request.move);
  if (!move) return tl::unexpected(about_game(*game, move.error()));

  const Position before = store.position(*game, one_before(*move));
  PositionView view{std::move(*game), *move, before};
  const Position position = view.moment().position();
  for (const Move legal : position.legal_moves()) view.legal.push_back(position.notate(legal));
  view.opening = opening_in(view.game.record.tags);
  return view;
}

Result<LogView> game_log(Store& store, GameId id, std::optional<Version> version) {
  auto game = store.load(id, version);
  if (!game) return tl::unexpected(game.error());
  MoveTree tree(game->record);
  return LogView{std::move(*game), std::move(tree)};
}

Omissions list_games(Store& store, const Selection& selection, const Rows<StoredGame>& rows) {
  return visit_games(store, selection,
                     rows.visitor([](const StoredGame& game) -> const auto& { return game; }));
}

Omissions final_positions(Store& store, const Selection& selection, const Rows<Moment>& rows) {
  return visit_games(store, selection, rows.visitor([](const StoredGame& game) {
    const std::size_t last = game.record.moves.size();
    return Moment{game, last, game.record.position_at(one_before(last))};
  }));
}

}  // namespace boardlog::app
