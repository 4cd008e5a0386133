#include <fmt/core.h>

#include "cli/operations/one_game.hpp"
#include "engine/query/particulars.hpp"
#include "engine/text/unicode.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog::cli {

struct Undo : GameChange {
  std::size_t moves = 1;
  bool clears_result = false;

  Parameters own_parameters() override {
    return {
        parameter("moves", "N", "How many; by default 1", moves).argument(),
        flag("clear-result", "The game is no longer finished: set its Result to *", clears_result)};
  }

  Written run(Context& context) override {
    const Record old = or_refuse(context.store().load(id)).record;
    const std::string result(old.tags["Result"]);
    const Written written{id, or_refuse(context.store().undo(id, moves, expected, clears_result))};
    if (points_of(result, old.kind())) {
      context.warn(warning_about(
          {.id = id}, clears_result
                          ? fmt::format("the result {} was cleared", excerpt(result))
                          : fmt::format("the Result tag still says {}; ‹clear-result› clears it",
                                        excerpt(result))));
    }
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
