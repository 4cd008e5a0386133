#include <fmt/core.h>

#include "cli/operations/one_game.hpp"
#include "cli/operations/positions.hpp"
#include "engine/edits.hpp"
#include "engine/model/doubts.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog::cli {

/// A Result tag may rest on an ending that an edit has undone.
std::optional<std::string> doubt_about_ending(const Record& old, const Record& record) {
  const Position last = record.final_position();
  const auto tagged = points_of(record.tags["Result"]);
  if (tagged && last.outcome() == Outcome::unknown &&
      old.final_position().outcome() == tagged->outcome())
    return fmt::format("the Result tag still says {}, but the game is no longer over on the board",
                       spelling_of(tagged->outcome(), record.kind()));
  if (!tagged && record.moves != old.moves) return doubt_about_open_result(record.tags, last);
  return doubt_about_result(record.tags, last);
}

struct Replace : GameChange {
  std::string move;
  std::string by;

  Parameters own_parameters() override {
    return {move_parameter("The move to change", move).required(),
            parameter("by", "MOVE", "What was really played", by).argument().required()};
  }

  Written run(Context& context) override {
    std::optional<Warning> warning;
    const Written written = revise_by(context, "replace", [&](const StoredGame& game) {
      auto record = with_move_replaced(game.record, move_in(game, move), by);
      if (const auto doubt = record ? doubt_about_ending(game.record, *record) : std::nullopt)
        warning = warning_about(game, *doubt);
      return record;
    });
    if (warning) context.warn(*warning);
    return written;
  }
};

template <>
Declaration declaration_of<Replace>() {
  return {.command = "replace",
          .route = "POST /api/games/{id}/replace",
          .summary = "Change one move, keep the rest, and print the new version",
          .example = "replace 3 --move 12w Nf3",
          .make = make<Replace>};
}

}  // namespace boardlog::cli
