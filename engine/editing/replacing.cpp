#include <algorithm>

#include <fmt/core.h>

#include "engine/editing/items.hpp"
#include "engine/edits.hpp"
#include "engine/model/commands.hpp"
#include "engine/model/glyphs.hpp"
#include "engine/query/typed_line.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

std::string without_evaluations(std::string_view comment) {
  return without_commands(comment, [](const auto& command) { return command.name == "eval"; });
}

/// Whether it is just what Lichess writes: "Blunder. Nf3 was best.", perhaps after "(0.3 → 2.1) ".
bool is_servers_verdict(std::string_view words) {
  constexpr std::array beginnings{"Inaccuracy.",
                                  "Mistake.",
                                  "Blunder.",
                                  "Checkmate is now unavoidable.",
                                  "Lost forced checkmate sequence.",
                                  "Not the best checkmate sequence."};
  if (words.starts_with('(') && contains(words, "→")) take_until(words, ')');
  words = trim(words);
  return std::ranges::any_of(beginnings, [&](const char* grade) { return skip(words, grade); }) &&
         !take_word(words).empty() && words == " was best.";
}

/// Drops what was said of move `number`, and the evaluations of the positions that it led to.
Notes without_verdict(const Notes& old, std::size_t number) {
  const std::vector<Note> all = old.all();
  Notes notes;
  for (std::span<const Note> rest = all; !rest.empty();) {
    const Item item = take_item(rest);
    const auto& [after, kind, text] = item[0];
    if (kind == Note::Kind::comment && after >= number) {
      const bool is_verdict = after == number && is_servers_verdict(without_commands(text));
      notes.add(
          {after, kind, without_evaluations(is_verdict ? commands_in(text) : std::string(text))});
    } else if (kind != Note::Kind::glyph || after != number ||
               class_of_glyph(text) == GlyphClass::other) {
      add_items({&item, 1}, notes);
    }
  }
  return notes;
}

}  // namespace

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
  if (typed->moves[0] != record.moves[number - 1]) {
    record = without_analysis(std::move(record), number);
    record.notes = without_verdict(record.notes, number);
  }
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
  return annotated(std::move(record), {.move = number}, {.glyph = '$' + glyph});
}

}  // namespace boardlog
