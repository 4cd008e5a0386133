#include "cli/operations/one_game.hpp"
#include "engine/core/limits.hpp"
#include "engine/edits.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::cli {

struct Annotate : GameChange {
  std::string move;
  LineId line = LineId::main;
  Remarks remarks;

  Parameters own_parameters() override {
    return {move_parameter("The move", move).required(),
            parameter("comment", "TEXT", "Add this comment", remarks.comment),
            parameter("glyph", "SIGN", "Add a sign such as !? or +=", remarks.glyph),
            parameter("variation", "MOVES", "Add an alternative to the move", remarks.variation),
            flag("clear", "First drop the notes that it has", remarks.clear),
            parameter("drop-comment", "TEXT", "First drop the comment with these words",
                      remarks.dropped_comments),
            parameter("in-line", "N",
                      "The move is in this variation, as `log` numbers them in JSON", line)
                .between(0, limits::notes),
            parameter("continue", "MOVES", "Carry on the variation that the move ends",
                      remarks.sequel)};
  }

  Written run(Context& context) override {
    if (trim(remarks.comment).empty() && remarks.glyph.empty() && remarks.variation.empty() &&
        remarks.sequel.empty() && !remarks.clear && remarks.dropped_comments.empty())
      misuse("give a ‹comment›, a ‹glyph›, a ‹variation›, or ‹clear›");
    return revise_by(context, "annotate", [&](const StoredGame& game) {
      // A variation may run on beyond the main line.
      const auto number = line == LineId::main ? std::nullopt : parse_number<std::size_t>(move);
      return annotated(game.record,
                       {line, number ? *number : or_refuse(find_move(game.record, move))}, remarks);
    });
  }
};

template <>
Declaration declaration_of<Annotate>() {
  return {.command = "annotate",
          .route = "POST /api/games/{id}/annotate",
          .summary = "Add a comment, glyph or variation to a move, and print the new version",
          .example = "annotate 3 --move 12w --glyph '!?' --variation 'Nf3 d5'",
          .make = make<Annotate>};
}

}  // namespace boardlog::cli
