// Each comment that an analysis writes has the mark [%auto], which names the glyph that came with
// it, if any: [%auto $2]. That is how a later one tells its own notes from people's.

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "engine/editing/items.hpp"
#include "engine/edits.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

constexpr std::string_view own_mark = "[%auto";

/// From -1 to 1, by the curve that Lichess fitted to its games.
double winning_chances(const Evaluation& evaluation) {
  constexpr double steepness = 0.00368208;
  constexpr int decided = 1000;
  int centipawns = std::clamp(evaluation.centipawns, -decided, decided);
  if (evaluation.mate) centipawns = *evaluation.mate > 0 ? decided : -decided;
  return 2 / (1 + std::exp(-steepness * centipawns)) - 1;
}

struct Grade {
  double least_loss;
  std::string_view glyph;
  std::string_view word;
};
constexpr std::array<Grade, 3> grades{
    {{0.3, "4", "Blunder"}, {0.2, "2", "Mistake"}, {0.1, "6", "Inaccuracy"}}};

bool is_own_comment(const Note& note) {
  return note.kind == Note::Kind::comment && contains(note.text, own_mark);
}

/// A variation in which people have written is theirs.
void drop_own(std::vector<Item>& items) {
  std::string comments;
  for (const Item item : items) comments += is_own_comment(item[0]) ? item[0].text : "";
  std::erase_if(items, [&](Item item) {
    if (item[0].kind == Note::Kind::glyph)
      return contains(comments, fmt::format("{} ${}]", own_mark, item[0].text));
    const auto moves =
        static_cast<std::size_t>(std::ranges::count(item, Note::Kind::move, &Note::kind));
    return item.size() == 1 ? is_own_comment(item[0])
                            : item.size() == moves + 3 && is_own_comment(item[moves + 1]);
  });
}

std::string eval_command(const Evaluation& evaluation) {
  return evaluation.mate ? fmt::format("[%eval #{}]", *evaluation.mate)
                         : fmt::format("[%eval {:.2f}]", evaluation.centipawns / 100.0);
}

Notes notes_on(std::size_t number, Position position, Move played, const Evaluation& before,
               const Evaluation& after, bool has_verdict) {
  constexpr std::size_t longest_line = 8;
  const double sign = position.turn().value_or(Turn{}).side == Side::first ? 1 : -1;
  const double loss = before.best.empty() || before.best[0] == played
                          ? 0
                          : sign * (winning_chances(before) - winning_chances(after));
  const auto* grade =
      std::ranges::find_if(grades, [&](const Grade& each) { return loss >= each.least_loss; });
  // The board shows how a game that is over stands.
  const std::string eval = after.best.empty() ? "" : eval_command(after);
  Notes notes;
  if (grade == grades.end()) {
    if (!eval.empty())
      notes.add({number, Note::Kind::comment, fmt::format("{} {}]", eval, own_mark)});
    return notes;
  }
  if (!has_verdict) notes.add({number, Note::Kind::glyph, grade->glyph});
  notes.add({number, Note::Kind::comment,
             fmt::format("{} {}{}] {}. {} was best.", eval, own_mark,
                         has_verdict ? "" : fmt::format(" ${}", grade->glyph), grade->word,
                         position.notate(before.best[0]))});
  notes.add({number, Note::Kind::open, ""});
  for (const Move move : std::span(before.best).first(std::min(before.best.size(), longest_line))) {
    notes.add({number, Note::Kind::move, position.notate(move)});
    position = position.after(move);
  }
  notes.add({number, Note::Kind::comment, fmt::format("{}]", own_mark)});
  notes.add({number, Note::Kind::close, ""});
  return notes;
}

}  // namespace

Record without_analysis(Record record, std::size_t first) {
  const std::vector<Note> old = record.notes.all();
  Notes notes;
  for (std::span<const Note> rest = old; !rest.empty();) {
    const std::size_t number = rest.front().after;
    std::vector<Item> items = take_items(rest, number);
    if (number >= first) drop_own(items);
    add_items(items, notes);
  }
  record.notes = std::move(notes);
  return record;
}

Record with_analysis(Record record, std::span<const Evaluation> evaluations) {
  const std::vector<Note> old = record.notes.all();
  std::span<const Note> rest = old;
  Notes notes;
  add_items(take_items(rest, 0), notes);
  Position position = record.start;
  for (std::size_t number = 1; number <= record.moves.size(); ++number) {
    std::vector<Item> items = take_items(rest, number);
    drop_own(items);
    const bool has_verdict = std::ranges::any_of(items, [](Item item) {
      return item[0].kind == Note::Kind::glyph && item[0].text.size() == 1 && item[0].text <= "6";
    });
    const Notes added = notes_on(number, position, record.moves[number - 1],
                                 evaluations[number - 1], evaluations[number], has_verdict);
    const std::vector<Note> more = added.all();
    for (std::span<const Note> unplaced = more; !unplaced.empty();)
      insert_item(items, take_item(unplaced));
    add_items(items, notes);
    position = position.after(record.moves[number - 1]);
  }
  record.notes = std::move(notes);
  return record;
}

}  // namespace boardlog
