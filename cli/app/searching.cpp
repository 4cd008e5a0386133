#include "cli/app/searching.hpp"

#include <fmt/core.h>

#include "cli/app/positions.hpp"

namespace boardlog::app {
namespace {

Result<Position> wanted_position(Store& store, const SearchRequest& request,
                                 std::vector<Refusal>& warnings) {
  if (!request.like)
    return position_from_fen(store, request.fen, request.selection.filter.game, warnings);
  const auto view = show_position(store, {*request.like, request.move});
  if (!view) return tl::unexpected(view.error());
  return view->moment().position();
}

Result<Position> wanted_position(Store& store, const ExploreRequest& request,
                                 std::vector<Refusal>& warnings) {
  const auto& game = request.selection.filter.game;
  auto position = request.fen.empty() && game
                      ? game->start()
                      : position_from_fen(store, request.fen, game, warnings);
  for (std::size_t n = 0; position && n < request.moves.size(); ++n) {
    const Decision move = position->decide(request.moves[n]);
    if (!move) return tl::unexpected(illegal_move(n + 1, request.moves[n], move.error()));
    position = position->after(*move);
  }
  return position;
}

}  // namespace

Result<Omissions> search_games(Store& store, const SearchRequest& request,
                               const std::function<void(const Arrival&)>& take) {
  std::vector<Refusal> warnings;
  const auto position = wanted_position(store, request, warnings);
  if (!position) return tl::unexpected(position.error());
  Omissions omissions =
      search(store, *position, request.selection, [&](const StoredGame& game, std::size_t move) {
        take({game, move});
      });
  for (const Refusal& warning : warnings) omissions.add(warning);
  return omissions;
}

Result<ExploreView> explore_position(Store& store, const ExploreRequest& request) {
  std::vector<Refusal> warnings;
  const auto position = wanted_position(store, request, warnings);
  if (!position) return tl::unexpected(position.error());
  Exploration found = explore(store, *position, request.selection.filter);
  for (const Refusal& warning : warnings) found.omissions.add(warning);
  ExploreView view{.position = *position, .omissions = std::move(found.omissions)};
  for (const Continuation& next : found.moves) {
    if (view.moves.size() == request.selection.limit) break;
    view.moves.push_back({position->notate(next.move), next});
  }
  return view;
}

}  // namespace boardlog::app
