#include <fmt/format.h>

#include "cli/operations/one_game.hpp"
#include "cli/operations/positions.hpp"
#include "engine/core/limits.hpp"
#include "engine/edits.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog::cli {

struct Annotate : GameChange {
  std::string move;
  std::optional<std::string> at;
  LineId line = LineId::main;
  Remarks remarks;

  Parameters own_parameters() override {
    return {move_parameter("The move", move),
            at_parameter("Or a move on any line", at),
            parameter("comment", "TEXT", "Add this comment", remarks.comment),
            parameter("glyph", "SIGN", "Add a sign such as !? or +=, in place of one of its class",
                      remarks.glyph),
            parameter("variation", "MOVES", "Add an alternative to the move", remarks.variation),
            parameter("arrow", "ARROW", "Draw an arrow, as in Ge2e4; the colours are G, R, Y and B",
                      remarks.arrows),
            parameter("mark", "MARK", "Mark a cell, as in Rf7", remarks.marks),
            flag("clear", "First drop the notes that it has", remarks.clear),
            parameter("drop-comment", "TEXT", "First drop the comment with these words",
                      remarks.dropped_comments),
            parameter("drop-glyph", "SIGN", "First drop this sign", remarks.dropped_glyphs),
            parameter("drop-arrow", "ARROW", "First drop this arrow", remarks.dropped_arrows),
            parameter("drop-mark", "MARK", "First drop this mark", remarks.dropped_marks),
            parameter("in-line", "N",
                      "The move is in this variation, as `log` numbers them in JSON", line)
                .between(0, limits::notes),
            parameter("continue", "MOVES", "Carry on the variation that the move ends",
                      remarks.sequel)};
  }

  Address address_in(const StoredGame& game) const {
    if (at)
      return or_refuse(address_of(game.record, path_in(game, *at)).map_error([&](Refusal refusal) {
        return about_game(game, std::move(refusal));
      }));
    // A variation may run on beyond the main line.
    const auto number = line == LineId::main ? std::nullopt : parse_number<std::size_t>(move);
    return {line, number ? *number : or_refuse(find_move(game.record, move))};
  }

  /// Empty if there is nothing to do.
  [[nodiscard]] std::string remarks_text() const {
    std::vector<std::string> parts;
    const auto tell = [&](std::string_view verb, std::span<const std::string> texts) {
      for (const std::string& text : texts) {
        if (!trim(text).empty())
          parts.push_back(fmt::format("{} \"{}\"", verb, excerpt(single_spaced(text))));
      }
    };
    if (remarks.clear) parts.emplace_back("dropped all notes");
    for (const auto& texts : {remarks.dropped_comments, remarks.dropped_glyphs,
                              remarks.dropped_arrows, remarks.dropped_marks})
      tell("dropped", texts);
    tell("wrote", std::array{remarks.glyph, remarks.comment});
    tell("added", std::array{remarks.variation, remarks.sequel});
    for (const auto& texts : {remarks.arrows, remarks.marks}) tell("drew", texts);
    return fmt::to_string(fmt::join(parts, ", "));
  }

  Written run(Context& context) override {
    require_one_place(move, at);
    if (move.empty() && !at) misuse("give the ‹move›, or its place with ‹at›");
    if (remarks_text().empty())
      misuse("give a ‹comment›, a ‹glyph›, a ‹variation›, an ‹arrow›, a ‹mark›, or ‹clear›");
    return revise_by(context, "annotate", [&](const StoredGame& game) {
      const Address address = address_in(game);
      return annotated(game.record, address, remarks).map([&](Record record) {
        const Path path = at ? path_in(game, *at) : path_to(MoveTree(game.record), address);
        deed = fmt::format("{} at {}", remarks_text(), last_move_text(record.start, path));
        return record;
      });
    });
  }
};

template <>
Declaration declaration_of<Annotate>() {
  return {
      .command = "annotate",
      .route = "POST /api/games/{id}/annotate",
      .summary = "Add a comment, glyph, arrow or variation to a move, and print the new version",
      .example = "annotate 3 --move 12w --glyph '!?' --variation 'Nf3 d5'",
      .make = make<Annotate>};
}

}  // namespace boardlog::cli
