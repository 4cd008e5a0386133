#include <fmt/core.h>

#include "engine/edits.hpp"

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
  Position position = as_was;
  for (std::size_t index = number - 1; index < record.moves.size(); ++index) {
    const Move old = record.moves[index];
    const bool is_later = index >= number;
    const std::string text = is_later ? as_was.notate(old) : std::string(move);
    Decision decision = position.decide(text);
    // The old squares settle what the new position makes ambiguous.
    if (const auto by_squares = is_later && !decision && decision.error().rule->name == ambiguity
                                    ? position.decide(record.kind().spell(old))
                                    : decision)
      decision = by_squares;
    if (!decision) {
      Refusal refusal = illegal_move(index + 1, text, decision.error());
      if (is_later) refusal.message.insert(0, "a later move would become illegal: ");
      return tl::unexpected(refusal);
    }
    as_was = as_was.after(old);
    position = position.after(record.moves[index] = *decision);
  }
  record.notes = MoveTree(record).notes();
  return record;
}

}  // namespace boardlog
