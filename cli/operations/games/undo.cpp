#include "cli/operations/one_game.hpp"

namespace boardlog::cli {

struct Undo : GameChange {
  std::size_t moves = 1;

  Parameters own_parameters() override {
    return {parameter("moves", "N", "How many; by default 1", moves).argument()};
  }

  Written run(Context& context) override {
    const Written written{id, or_refuse(context.store().undo(id, moves, expected))};
    warn_of_slips(context, written);
    return written;
  }
};

template <>
Declaration declaration_of<Undo>() {
  return {.command = "undo",
          .route = "POST /api/games/{id}/undo",
          .summary = "Take back moves, and print the game's new version",
          .example = "undo 3 2",
          .make = make<Undo>};
}

}  // namespace boardlog::cli
