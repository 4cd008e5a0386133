#include "cli/operations/one_game.hpp"

namespace boardlog::cli {

struct Append : GameChange {
  std::vector<std::string> moves;

  Parameters own_parameters() override {
    return {parameter("moves", "MOVE",
                      "Moves in the game's notation, with any comments, glyphs and variations",
                      moves)
                .argument()
                .required()};
  }

  Written run(Context& context) override {
    const Written written{id, or_refuse(context.store().append(id, moves, expected))};
    warn_of_slips(context, written);
    return written;
  }
};

template <>
Declaration declaration_of<Append>() {
  return {.command = "append",
          .route = "POST /api/games/{id}/moves",
          .summary = "Add moves to a game, all or none, and print its new version",
          .example = "append 3 e4 e5 Nf3 --expect-version 1",
          .make = make<Append>};
}

}  // namespace boardlog::cli
