#include "engine/logs/reading/habits.hpp"

#include <fmt/core.h>

#include "engine/model/arrivals.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {

std::optional<Fault> take_fen_as_the_end(const WrittenGame& game, Record& record) {
  if (!game.start || game.format != LogFormat::archive) return std::nullopt;
  std::vector<Move> moves;
  Position position = game.kind.start();
  for (std::size_t index = 0; index < game.moves.size(); ++index) {
    const Decision move = position.decide(game.move_text(index));
    if (!move) return std::nullopt;
    position = position.after(moves.emplace_back(*move));
  }
  if (!are_same(position, record.start)) return std::nullopt;

  record.start = game.kind.start();
  record.moves = std::move(moves);
  record.tags.clear();
  for (const Tag tag : game.tags) {
    if (!equal_ignoring_case(tag.key, "SetUp"))
      record.tags.add(equal_ignoring_case(tag.key, "FEN") ? "FinalFEN" : tag.key, tag.value);
  }
  return Fault{"FEN of the end",
               "the FEN tag is the last position, not the start; it is kept as FinalFEN"};
}

std::optional<Fault> take_rest_as_a_signal(const WrittenGame& game, Record& record) {
  const std::size_t played = record.moves.size();
  const Outcome outcome = outcome_of(game.tags.find("Result").value_or(game.result));
  if (outcome == Outcome::unknown || played == 0 || game.moves.size() > played + 2)
    return std::nullopt;
  std::string signal;
  for (std::size_t index = played; index < game.moves.size(); ++index) {
    const bool signals = game.kind.visit([&]<Game G>(G) {
      if constexpr (Signalled<G>) return G::signals_result(game.move_text(index));
      return false;
    });
    if (!signals) return std::nullopt;
    signal.append(" ").append(game.move_text(index));
  }

  record.notes.keep_through(played);
  record.notes.add({played, Note::Kind::comment, "The board signalled the result with" + signal});
  for (const Note& note : game.notes) {
    if (note.after > played && note.kind != Note::Kind::glyph)
      record.notes.add({played, note.kind, note.text});
  }
  return Fault{"signal of the result",
               "it is illegal, and is taken for a king set in the centre to signal the result; it "
               "is kept as a comment",
               game.move_offset(played), played};
}

std::optional<Fault> take_last_move_as_a_foul(const WrittenGame& game, const Rejection& rejection,
                                              Record& record) {
  const std::size_t played = record.moves.size();
  if (!game.forgives_last_move || played + 1 != game.moves.size()) return std::nullopt;
  record.notes.keep_through(played);
  record.notes.add({played, Note::Kind::comment,
                    fmt::format("The game ended with the illegal move {}: {}",
                                game.move_text(played), rejection.message())});
  std::size_t depth = 0;
  for (const Note& note : game.notes) {
    if (note.after <= played || (note.kind == Note::Kind::glyph && depth == 0)) continue;
    record.notes.add({played, note.kind, note.text});
    if (note.kind == Note::Kind::close) --depth;
    // An alternative to the foul now follows the move before it, and so must repeat that.
    if (note.kind == Note::Kind::open && ++depth == 1 && played > 0)
      record.notes.add({played, Note::Kind::move, game.move_text(played - 1)});
  }
  return Fault{"illegal last move",
               rejection.message() + "; as the last move, it is kept as a comment",
               game.move_offset(played), played};
}

}  // namespace boardlog
