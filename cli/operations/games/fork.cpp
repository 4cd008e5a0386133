#include "cli/operations/one_game.hpp"
#include "cli/operations/positions.hpp"

namespace boardlog::cli {

struct Fork : Operation<Started> {
  GameId id{};
  std::string move;
  std::optional<std::string> at;
  std::optional<Version> version;

  Parameters parameters() override {
    return {id_parameter(id), move_parameter("Take this many moves, by default all", move),
            at_parameter("Or take a line of its tree", at), version_parameter(version)};
  }

  Started run(Context& context) override {
    const StoredGame game = or_refuse(context.store().load(id, version));
    require_one_place(move, at);
    if (at) return {{or_refuse(context.store().fork_at(game, path_in(game, *at)))}};
    return {{or_refuse(context.store().fork(game, move_in(game, move)))}};
  }
};

template <>
Declaration declaration_of<Fork>() {
  return {.command = "fork",
          .route = "POST /api/games/{id}/fork",
          .summary = "Start a game from another's first moves, and print its ID",
          .example = "fork 3 --move 20w",
          .make = make<Fork>};
}

}  // namespace boardlog::cli
