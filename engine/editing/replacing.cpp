#include <algorithm>

#include <fmt/core.h>

#include "engine/edits.hpp"
#include "engine/query/typed_line.hpp"

namespace boardlog {

Result<Record> with_move_replaced(Record record, std::size_t number, std::string_view move) {
  if (number < 1 || number > record.moves.size()) {
    return tl::unexpected(
        Refusal{fmt::format("move {} is out of range: the game has 1 to {} to replace", number,
                            record.moves.size()),
                Code::out_of_range,
                {.least = 1, .most = record.moves.size()}});
  }
  Position as_was = record.position_at(number - 1);
  const auto typed = read_moves(as_was, std::array{std::string(move)}, number - 1);
  if (!typed) return tl::unexpected(typed.error());
  if (typed->moves[0] != record.moves[number - 1])
    record = without_analysis(std::move(record), number);
  Position position = typed->final_position();
  as_was = as_was.after(std::exchange(record.moves[number - 1], typed->moves[0]));
  for (std::size_t index = number; index < record.moves.size(); ++index) {
    const Move old = record.moves[index];
    const std::string text = as_was.notate(old);
    Decision decision = position.decide(text);
    // The old squares settle what the new position makes ambiguous.
    if (const auto by_squares = !decision && decision.error().rule->name == ambiguity
                                    ? position.decide(record.kind().spell(old))
                                    : decision)
      decision = by_squares;
    if (!decision) {
      Refusal refusal = illegal_move(index + 1, text, decision.error());
      refusal.message.insert(0, "a later move would become illegal: ");
      return tl::unexpected(refusal);
    }
    as_was = as_was.after(old);
    position = position.after(record.moves[index] = *decision);
  }
  record.notes = MoveTree(record).notes();
  if (typed->notes.empty()) return record;
  const std::string glyph(typed->notes.begin()->text);
  if (std::ranges::count(record.notes.all(), Note{number, Note::Kind::glyph, glyph}) > 0)
    return record;
  return annotated(std::move(record), {.move = number}, {.glyph = '$' + glyph});
}

}  // namespace boardlog
