// Looking at one game, and changing it.
#include "cli/app/browsing.hpp"
#include "cli/app/editing.hpp"
#include "cli/app/json.hpp"
#include "cli/app/past.hpp"
#include "cli/app/recording.hpp"
#include "cli/app/replay_json.hpp"
#include "cli/args/options.hpp"
#include "cli/serve/route.hpp"
#include "cli/terminal/refused.hpp"
#include "engine/core/limits.hpp"
#include "storage/editing.hpp"

namespace boardlog::serve {
namespace {

Json recorded_json(Call& call, const Result<app::Recorded>& result, Json object = Json::object()) {
  const app::Recorded recorded = cli::or_refuse(result);
  call.note(recorded.warnings);
  object["version"] = number_of(recorded.version);
  return call.with_warnings(std::move(object));
}

struct Show : Route {
  app::PositionRequest request;

  Options options() override {
    return {cli::move_option("After this many moves, by default all", request.move),
            cli::version_option("As it stood at this version", request.version)};
  }

  Json answer(Call& call) override {
    request.id = call.id();
    app::PositionView view = cli::or_refuse(app::show_position(call.store(), request));
    if (const auto& book = call.site().book) view.opening = book->of(view.game.record);
    return Json::parse(app::to_json(view));
  }
};

struct Tree : Route {
  std::optional<Version> version;

  Options options() override {
    return {cli::version_option("As it stood at this version", version)};
  }

  Json answer(Call& call) override {
    constexpr std::size_t most_moves = 100'000;
    const StoredGame game = cli::or_refuse(call.store().load(call.id(), version));
    if (game.record.moves.size() > most_moves)
      throw cli::Refused({"a game of over 100,000 moves is too long to show whole",
                          Code::past_limit,
                          {.id = call.number(), .most = most_moves}});
    return app::replay_json(game, call.site().book.get());
  }
};

struct Versions : Route {
  Json answer(Call& call) override {
    std::string lines;
    for (const app::VersionView& view : cli::or_refuse(app::game_history(call.store(), call.id())))
      lines += app::to_json(view);
    return {{"versions", objects_in(lines)}};
  }
};

struct NewGame : Route {
  app::NewGameRequest request;
  std::optional<GameKind> kind;

  Options options() override {
    return {cli::game_option("--game", "The game", kind).required(),
            cli::text_option("--fen", "FEN", "The start, if it is not the normal one", request.fen),
            cli::tags_option("--tags", "Its tags", request.tags)};
  }

  Json answer(Call& call) override {
    request.kind = kind.value();
    const app::Recorded started =
        cli::or_refuse(app::start_game([&] { return call.open(); }, request));
    return recorded_json(call, started, {{"id", number_of(started.id)}});
  }
};

struct Fork : Route {
  app::PositionRequest request;

  Options options() override {
    return {cli::move_option("After this many moves, by default all", request.move)};
  }

  Json answer(Call& call) override {
    request.id = call.id();
    return {{"id", number_of(cli::or_refuse(app::fork_game(call.store(), request)))},
            {"version", 1}};
  }
};

struct Remove : Route {
  std::optional<Version> expected;

  Options options() override { return {cli::expected_version_option(expected)}; }

  Json answer(Call& call) override {
    return {{"version", number_of(cli::or_refuse(remove_game(call.store(), call.id(), expected)))}};
  }
};

/// A change to the game in the path, by one use case.
template <class Request, Result<app::Recorded> (*change)(Store&, const Request&),
          Options (*own_options)(Request&)>
struct Change : Route {
  Request request;

  Options options() override {
    Options all = own_options(request);
    all.push_back(cli::expected_version_option(request.target.expected));
    return all;
  }

  Json answer(Call& call) override {
    request.target.id = call.id();
    return recorded_json(call, change(call.store(), request));
  }
};

Options append_options(app::AppendRequest& request) {
  return {cli::texts_option("--moves", "MOVE", "The moves to add", request.moves).required()};
}

Options undo_options(app::UndoRequest& request) {
  return {
      cli::number_option<std::size_t>("--moves", "N", "So many, by default one", request.moves, 1)};
}

Options annotate_options(app::AnnotateRequest& request) {
  Remarks& remarks = request.remarks;
  return {
      cli::move_option("The move", request.move).required(),
      cli::number_option<LineId>("--in-line", "N", "The move is in this line of the tree",
                                 request.line, 0, limits::notes),
      cli::text_option("--comment", "TEXT", "Add this comment", remarks.comment),
      cli::text_option("--glyph", "SIGN", "Add a sign such as !? or +=", remarks.glyph),
      cli::text_option("--variation", "MOVES", "Add an alternative to the move", remarks.variation),
      cli::text_option("--continue", "MOVES", "Carry on the variation that the move ends",
                       remarks.sequel),
      cli::flag_option("--clear", "First drop the notes that it has", remarks.clear),
      cli::texts_option("--drop-comment", "TEXT", "First drop the comment with these words",
                        remarks.dropped_comments)};
}

Options replace_options(app::ReplaceRequest& request) {
  return {cli::move_option("The move", request.move).required(),
          cli::text_option("--by", "MOVE", "The move to put in its place", request.by).required()};
}

Options tag_options(app::TagRequest& request) {
  return {cli::tags_option("--set", "Set these tags", request.tags),
          cli::unset_option(request.unset)};
}

Options restore_options(app::RestoreRequest& request) {
  return {cli::version_option("By default, the last before its removal", request.version)};
}

}  // namespace

Routes game_routes() {
  using namespace app;
  return {
      {"GET", "/api/games/{id}", "A position of a game, as `show` gives it", "Shown", make<Show>},
      {"GET", "/api/games/{id}/tree", "A game with its variations, ready to replay", "Tree",
       make<Tree>},
      {"GET", "/api/games/{id}/history", "A game's versions, the oldest first", "Versions",
       make<Versions>},
      {"POST", "/api/games", "Start a game", "Started", make<NewGame>},
      {"POST", "/api/games/{id}/fork", "Start a game from this one's moves", "Started", make<Fork>},
      {"POST", "/api/games/{id}/remove", "Remove a game; it can be restored", "Written",
       make<Remove>},
      {"POST", "/api/games/{id}/moves", "Add moves", "Written",
       make<Change<AppendRequest, append_moves, append_options>>},
      {"POST", "/api/games/{id}/undo", "Take back moves", "Written",
       make<Change<UndoRequest, undo_moves, undo_options>>},
      {"POST", "/api/games/{id}/annotate", "Add a comment, glyph or variation", "Written",
       make<Change<AnnotateRequest, annotate_game, annotate_options>>},
      {"POST", "/api/games/{id}/replace", "Mend one move", "Written",
       make<Change<ReplaceRequest, replace_move, replace_options>>},
      {"POST", "/api/games/{id}/tags", "Set and drop tags", "Written",
       make<Change<TagRequest, tag_game, tag_options>>},
      {"POST", "/api/games/{id}/restore", "Make an old version the next one", "Written",
       make<Change<RestoreRequest, restore_game, restore_options>>}};
}

}  // namespace boardlog::serve
