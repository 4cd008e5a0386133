#include <fmt/core.h>

#include "cli/operations/one_game.hpp"
#include "cli/operations/positions.hpp"
#include "engine/edits.hpp"
#include "engine/model/doubts.hpp"
#include "engine/model/glyphs.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/counts.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog::cli {

/// A Result tag may rest on an ending that an edit has undone.
std::optional<std::string> doubt_about_ending(const Record& old, const Record& record) {
  const Position last = record.final_position();
  const auto tagged = points_of(record.tags["Result"], record.kind());
  if (tagged && last.outcome() == Outcome::unknown &&
      old.final_position().outcome() == tagged->outcome())
    return fmt::format("the Result tag still says {}, but the game is no longer over on the board",
                       spelling_of(tagged->outcome(), record.kind()));
  if (!tagged && record.moves != old.moves) return doubt_about_open_result(record.tags, last);
  return doubt_about_result(record.tags, last);
}

/// What went with the old move `number`.
std::vector<std::string> side_effects(const Record& old, const Record& record, std::size_t number) {
  Record unmended = without_analysis(old, number);
  unmended.moves = record.moves;
  const MoveTree after(record);
  const auto evaluations_in = [](const Record& any) {
    return std::ranges::count_if(any.notes.all(),
                                 [](const Note& note) { return contains(note.text, "[%eval"); });
  };
  std::vector<std::string> effects;
  for (const Note& note : old.notes) {
    if (note.after != number || note.kind == Note::Kind::comment) continue;
    if (note.kind != Note::Kind::glyph) break;
    if (std::ranges::count(after.annotations_at({.move = number}), note.text, &Annotation::text) ==
        0)
      effects.push_back(fmt::format("the old move's {} was dropped", glyph_sign(note.text)));
  }
  if (const auto gone = evaluations_in(old) - evaluations_in(record); gone > 0)
    effects.push_back("dropped " + counted(static_cast<std::uint64_t>(gone), "evaluation") +
                      " of the old line");
  if (const std::size_t lost = MoveTree(unmended).unplayable(); lost > 0)
    effects.push_back(counted(lost, "variation") + " can no longer be played, and became text");
  return effects;
}

struct Replace : GameChange {
  std::string move;
  std::string by;

  Parameters own_parameters() override {
    return {move_parameter("The move to change", move).required(),
            parameter("by", "MOVE", "What was really played", by).argument().required()};
  }

  Written run(Context& context) override {
    std::vector<std::string> warnings;
    const Written written = revise_by(context, "replace", [&](const StoredGame& game) {
      const std::size_t number = move_in(game, move);
      return with_move_replaced(game.record, number, by).map([&](Record record) {
        const auto text_in = [&](const Record& any) {
          return last_move_text(any.start, std::span(any.moves).first(number));
        };
        deed = text_in(record) + " for " + text_in(game.record);
        warnings = side_effects(game.record, record, number);
        if (const auto doubt = doubt_about_ending(game.record, record)) warnings.push_back(*doubt);
        return record;
      });
    });
    for (const std::string& warning : warnings) context.warn(warning_about({.id = id}, warning));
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
