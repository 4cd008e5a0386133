#include "cli/app/searching.hpp"

#include <fmt/core.h>

namespace boardlog::app {
namespace {

/// Without `game`, it must be a position of exactly one game.
Result<Position> position_from_fen(std::string_view fen, std::optional<GameKind> game) {
  if (game) return game->from_fen(fen);
  std::optional<Position> found;
  for (const GameKind kind : GameKind::all()) {
    const auto position = kind.from_fen(fen);
    if (position && found) {
      return refuse(Code::bad_fen,
                    fmt::format("the FEN could be of {} or {}; say which with --game",
                                found->kind().name(), kind.name()));
    }
    if (position) found = *position;
  }
  if (found) return *found;
  return refuse(Code::bad_fen,
                "the FEN is no position of any game; name the game with --game to learn why");
}

Result<Position> wanted_position(Store& store, const SearchRequest& request) {
  if (!request.like) return position_from_fen(request.fen, request.selection.filter.game);
  const auto view = show_position(store, {*request.like, request.move});
  if (!view) return tl::unexpected(view.error());
  return view->moment().position();
}

Result<Position> wanted_position(const ExploreRequest& request) {
  const auto& game = request.selection.filter.game;
  auto position =
      request.fen.empty() && game ? game->start() : position_from_fen(request.fen, game);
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
  const auto position = wanted_position(store, request);
  if (!position) return tl::unexpected(position.error());
  return search(store, *position, request.selection, [&](const StoredGame& game, std::size_t move) {
    take({game, move});
  });
}

Result<ExploreView> explore_position(Store& store, const ExploreRequest& request) {
  const auto position = wanted_position(request);
  if (!position) return tl::unexpected(position.error());
  Exploration found = explore(store, *position, request.selection.filter);
  ExploreView view{.position = *position, .omissions = std::move(found.omissions)};
  for (const Continuation& next : found.moves) {
    if (view.moves.size() == request.selection.limit) break;
    view.moves.push_back({position->notate(next.move), next});
  }
  return view;
}

}  // namespace boardlog::app
