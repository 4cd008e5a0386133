#include "cli/app/recording.hpp"

namespace boardlog::app {
namespace {

Result<Tags> tags_from(const TagPairs& pairs) {
  Tags tags;
  for (const auto& [key, value] : pairs) {
    if (const auto fault = tag_fault({key, value})) return refuse(Code::bad_tag, *fault);
    tags.set(key, value);
  }
  return tags;
}

}  // namespace

Result<GameId> start_game(const StoreMaker& make_store, const NewGameRequest& request) {
  const auto start =
      request.fen.empty() ? request.kind.start() : request.kind.from_fen(request.fen);
  if (!start) return tl::unexpected(start.error());
  const auto tags = tags_from(request.tags);
  if (!tags) return tl::unexpected(tags.error());
  if (const auto refusal = tags_refusal(request.kind, *tags)) return tl::unexpected(*refusal);
  return make_store().start(*start, *tags);
}

Result<GameId> fork_game(Store& store, const PositionRequest& request) {
  const auto view = show_position(store, request);
  if (!view) return tl::unexpected(view.error());
  return store.fork(view->game, view->move);
}

Result<Version> append_moves(Store& store, const AppendRequest& request) {
  return store.append(request.target.id, request.moves, request.target.expected);
}

Result<Version> undo_moves(Store& store, const UndoRequest& request) {
  return store.undo(request.target.id, request.moves, request.target.expected);
}

Result<Version> tag_game(Store& store, const TagRequest& request) {
  const auto tags = tags_from(request.tags);
  if (!tags) return tl::unexpected(tags.error());
  return store.tag(request.target.id, *tags, request.target.expected);
}

Result<void> remove_games(Store& store, const RemoveRequest& request) {
  return store.remove(request.ids);
}

}  // namespace boardlog::app
