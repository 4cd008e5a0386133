// An analysis writes "[%eval 1.60,14] [%auto $2] Mistake. e5 was best." and a line that ends in
// {[%auto]}. People write into those comments, and other programs join them to their neighbours, so
// a later run takes out just this text and never a whole comment.

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "engine/editing/items.hpp"
#include "engine/edits.hpp"
#include "engine/model/commands.hpp"
#include "engine/model/glyphs.hpp"
#include "engine/model/judgement.hpp"
#include "engine/model/measures.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

struct Grade {
  Judgement judgement;
  std::string_view glyph;
  std::string_view word;
};
constexpr std::array<Grade, 3> grades{{{Judgement::blunder, "4", "Blunder."},
                                       {Judgement::mistake, "2", "Mistake."},
                                       {Judgement::inaccuracy, "6", "Inaccuracy."}}};

/// The first move of a variation that an analysis began, even if people have added to it.
std::string_view advice_in(Item item) {
  const auto is_marked = [](const Note& note) {
    return contains(note.text, AnalysisMark().text());
  };
  const auto first = std::ranges::find(item, Note::Kind::move, &Note::kind);
  return first != item.end() && std::ranges::any_of(item, is_marked) ? first->text : "";
}

/// A variation in which people have written is theirs.
bool is_own_line(Item item) {
  const auto moves =
      static_cast<std::size_t>(std::ranges::count(item, Note::Kind::move, &Note::kind));
  return item.size() == moves + 3 && item[moves + 1].text == AnalysisMark().text();
}

/// What follows a mark, less the verdict. People may use the same words, so the mark's glyph or
/// the analysis's line must vouch for them.
std::string_view after_verdict(std::string_view text, const AnalysisMark& mark,
                               std::span<const std::string_view> advised) {
  std::string_view rest = text;
  const auto* grade = std::ranges::find(grades, take_word(rest), &Grade::word);
  if (grade == grades.end()) return text;
  const bool is_vouched = grade->glyph == mark.glyph;
  if (is_vouched) text = rest;
  const std::string_view move = take_word(rest);
  // Scid joins comments with no space between them.
  const bool names_best = skip(rest, " was best.");
  return names_best && (is_vouched || std::ranges::count(advised, move) > 0) ? rest : text;
}

/// The glyphs that its marks name are added to `own_glyphs`.
std::string without_own_text(std::string_view comment, std::span<const std::string_view> advised,
                             std::vector<std::string_view>& own_glyphs) {
  std::string kept;
  while (const auto command = take_command(comment)) {
    kept += command->words_before;
    if (const auto mark = AnalysisMark::read(*command)) {
      own_glyphs.push_back(mark->glyph);
      kept += ' ';
      comment = after_verdict(comment, *mark, advised);
    } else if (command->name != "eval" || !AnalysisMark::claiming(comment)) {
      kept += command->text;
    }
  }
  return kept.append(comment);
}

/// Adds the items of one move, less what an analysis wrote.
void add_peoples_items(std::span<const Item> items, Notes& notes) {
  std::vector<std::string_view> advised;
  for (const Item item : items) {
    if (const std::string_view move = advice_in(item); !move.empty()) advised.push_back(move);
  }
  std::vector<std::string_view> own_glyphs;
  std::vector<std::string> comments;
  for (const Item item : items) {
    if (item[0].kind == Note::Kind::comment)
      comments.push_back(without_own_text(item[0].text, advised, own_glyphs));
  }
  auto comment = comments.begin();
  for (const Item& item : items) {
    const Note& first = item[0];
    if (first.kind == Note::Kind::comment) {
      notes.add({first.after, first.kind, *comment++});
    } else if (first.kind == Note::Kind::glyph ? std::erase(own_glyphs, first.text) == 0
                                               : !is_own_line(item)) {
      add_items({&item, 1}, notes);
    }
  }
}

/// What is known of one position.
struct Opinions {
  Evaluation engine;
  std::optional<Evaluation> recorded = {};
};

/// Where the record's own evaluations stand, they must bear a verdict out.
Judgement judgement_on(const MoveTree::Step& step, const Opinions& before, const Opinions& after,
                       Precedence precedence) {
  if (before.engine.best.empty() || before.engine.best[0] == step.node.move)
    return Judgement::sound;
  const Side mover = step.before.turn().value_or(Turn{}).side;
  const Judgement judgement = judgement_of(before.engine, after.engine, mover);
  if (precedence == Precedence::engine || !before.recorded || !after.recorded) return judgement;
  return std::min(judgement, judgement_of(*before.recorded, *after.recorded, mover));
}

AnalysisMark::Stance stance_on(const Opinions& position, Precedence precedence) {
  using enum AnalysisMark::Stance;
  // The board shows how a game that is over stands.
  if (position.engine.best.empty()) return defers;
  if (!position.recorded) return yields;
  return precedence == Precedence::engine ? overrules : defers;
}

void add_best_line(std::size_t number, Position position, std::span<const Move> best,
                   Notes& notes) {
  constexpr std::size_t longest_line = 8;
  notes.add({number, Note::Kind::open, ""});
  for (const Move move : best.first(std::min(best.size(), longest_line))) {
    notes.add({number, Note::Kind::move, position.notate(move)});
    position = position.after(move);
  }
  notes.add({number, Note::Kind::comment, AnalysisMark().text()});
  notes.add({number, Note::Kind::close, ""});
}

Notes notes_on(const MoveTree::Step& step, const Opinions& before, const Opinions& after,
               Precedence precedence) {
  const std::size_t number = step.address.move;
  AnalysisMark mark{.stance = stance_on(after, precedence)};
  const std::string eval =
      mark.stance == AnalysisMark::Stance::defers ? "" : command_of(after.engine);
  const auto* grade =
      std::ranges::find(grades, judgement_on(step, before, after, precedence), &Grade::judgement);
  Notes notes;
  if (grade == grades.end()) {
    if (!eval.empty()) notes.add({number, Note::Kind::comment, eval + ' ' + mark.text()});
    return notes;
  }
  const bool has_verdict = std::ranges::any_of(step.node.annotations, [](const Annotation& each) {
    return each.kind == Annotation::Kind::glyph && class_of_glyph(each.text) == GlyphClass::verdict;
  });
  if (!has_verdict) {
    mark.glyph = grade->glyph;
    notes.add({number, Note::Kind::glyph, grade->glyph});
  }
  notes.add({number, Note::Kind::comment,
             fmt::format("{} {} {} {} was best.", eval, mark.text(), grade->word,
                         step.before.notate(before.engine.best[0]))});
  add_best_line(number, step.before, before.engine.best, notes);
  return notes;
}

}  // namespace

Record without_analysis(Record record, std::size_t first) {
  const std::vector<Note> old = record.notes.all();
  Notes notes;
  for (std::span<const Note> rest = old; !rest.empty();) {
    const std::size_t number = rest.front().after;
    const std::vector<Item> items = take_items(rest, number);
    if (number >= first) {
      add_peoples_items(items, notes);
    } else {
      add_items(items, notes);
    }
  }
  record.notes = std::move(notes);
  return record;
}

Record with_analysis(Record record, std::span<const Evaluation> evaluations,
                     Precedence precedence) {
  record = without_analysis(std::move(record), 1);
  const ClockReader clocks(record);
  const std::vector<Note> old = record.notes.all();
  std::span<const Note> rest = old;
  Notes notes;
  add_items(take_items(rest, 0), notes);
  Opinions before{evaluations[0]};
  MoveTree(record).for_each_step(LineId::main, [&](const MoveTree::Step& step) {
    Opinions after{evaluations[step.address.move], measures_of(step, clocks).evaluation};
    std::vector<Item> items = take_items(rest, step.address.move);
    const Notes added = notes_on(step, before, after, precedence);
    const std::vector<Note> more = added.all();
    for (std::span<const Note> unplaced = more; !unplaced.empty();)
      insert_item(items, take_item(unplaced));
    add_items(items, notes);
    before = std::move(after);
  });
  record.notes = std::move(notes);
  return record;
}

}  // namespace boardlog
