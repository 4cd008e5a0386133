#include "cli/app/recording.hpp"

#include "engine/model/doubts.hpp"
#include "storage/editing.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog::app {
namespace {

/// `given` are the tags that the request set.
Result<Recorded> recorded(Store& store, GameId id, const Result<Version>& version,
                          const Tags& given) {
  if (!version) return tl::unexpected(version.error());
  Recorded view{id, *version};
  const StoredGame game = store.load(id, *version).value();
  const auto warn = [&](const std::optional<std::string>& doubt) {
    if (doubt) view.warnings.push_back(about_game(game, {"warning: " + *doubt, Code::warning}));
  };
  for (const Tag tag : given) warn(doubt_about(tag));
  if (game.record.tags.find("Result") && (given.empty() || given.find("Result"))) {
    const Position last = store.position(game, game.record.moves.size());
    warn(doubt_about_result(game.record.tags, last));
    warn(doubt_about_open_result(game.record.tags, last));
  }
  return view;
}

}  // namespace

Result<Tags> tags_from(const TagPairs& pairs) {
  Tags tags;
  for (const auto& [key, value] : pairs) {
    if (const auto fault = tag_fault({key, value})) return refuse(Code::bad_tag, *fault);
    tags.set(key, value);
  }
  return tags;
}

Result<Recorded> start_game(const StoreMaker& make_store, const NewGameRequest& request) {
  const auto start =
      request.fen.empty() ? request.kind.start() : request.kind.from_fen(request.fen);
  if (!start) return tl::unexpected(start.error());
  const auto tags = tags_from(request.tags);
  if (!tags) return tl::unexpected(tags.error());
  if (const auto refusal = tags_refusal(request.kind, *tags)) return tl::unexpected(*refusal);
  Store store = make_store();
  const auto id = store.start(*start, *tags);
  if (!id) return tl::unexpected(id.error());
  return recorded(store, *id, Version{1}, *tags);
}

Result<GameId> fork_game(Store& store, const PositionRequest& request) {
  const auto view = show_position(store, request);
  if (!view) return tl::unexpected(view.error());
  return store.fork(view->game, view->move);
}

Result<Recorded> append_moves(Store& store, const AppendRequest& request) {
  const auto [id, expected] = request.target;
  return recorded(store, id, store.append(id, request.moves, expected), {});
}

Result<Recorded> undo_moves(Store& store, const UndoRequest& request) {
  const auto [id, expected] = request.target;
  return recorded(store, id, store.undo(id, request.moves, expected), {});
}

Result<Recorded> tag_game(Store& store, const TagRequest& request) {
  const auto tags = tags_from(request.tags);
  if (!tags) return tl::unexpected(tags.error());
  const auto [id, expected] = request.target;
  if (tags->empty() && request.unset.empty())
    return refuse(Code::usage, "give a KEY=VALUE, or --unset KEY");
  if (request.unset.empty()) return recorded(store, id, store.tag(id, *tags, expected), *tags);
  if (const auto game = store.load(id);
      game && tags->empty() && expected.value_or(game->version) == game->version &&
      retagged(game->record, {}, request.unset) == game->record.tags)
    return Recorded{id, game->version, {{"warning: nothing was changed", Code::warning}}};
  Cause cause{"tag", "game " + std::to_string(number_of(id))};
  const auto reviser = [&](const StoredGame& game) {
    return retagged(game.record, *tags, request.unset)
        .map([record = game.record](const Tags& all) mutable {
          record.tags = all;
          return record;
        });
  };
  return recorded(store, id, revise(store, cause, id, expected, reviser), *tags);
}

Result<void> remove_games(Store& store, const RemoveRequest& request) {
  if (!request.dry_run) return store.remove(request.ids);
  for (const GameId id : request.ids) {
    if (const auto game = store.load(id); !game) return tl::unexpected(game.error());
  }
  return {};
}

}  // namespace boardlog::app
