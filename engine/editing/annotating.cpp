#include <algorithm>

#include <fmt/core.h>

#include "engine/editing/items.hpp"
#include "engine/editing/redrawing.hpp"
#include "engine/edits.hpp"
#include "engine/model/commands.hpp"
#include "engine/model/glyphs.hpp"
#include "engine/query/typed_line.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/breaks.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

/// Where among a game's notes those of one move begin.
struct NotePlace {
  std::size_t place = 0;
  std::size_t after = 0;  ///< The move of the main line from which it hangs.
};

Result<NotePlace> place_of_notes(const MoveTree& tree, std::span<const Note> notes,
                                 Address address) {
  const auto line = static_cast<std::size_t>(address.line);
  const auto lines =
      static_cast<std::size_t>(std::ranges::count(notes, Note::Kind::open, &Note::kind));
  if (line > lines)
    return tl::unexpected(
        Refusal{fmt::format("there is no line {}: the game has 0 to {}", line, lines),
                Code::out_of_range,
                {.least = 0, .most = lines}});
  const std::size_t first = tree.line(address.line).moves_before;
  const std::size_t last = first + tree.line(address.line).nodes.size();
  if (address.move < first || address.move > last)
    return tl::unexpected(Refusal{
        fmt::format("move {} is out of range: the line has {} to {}", address.move, first, last),
        Code::out_of_range,
        {.least = first, .most = last}});
  if (line == 0)
    return NotePlace{
        static_cast<std::size_t>(std::ranges::lower_bound(notes, address.move, {}, &Note::after) -
                                 notes.begin()),
        address.move};
  std::span<const Note> rest = notes;
  for (std::size_t opened = 0; opened < line; rest = rest.subspan(1))
    opened += rest.front().kind == Note::Kind::open ? 1 : 0;
  for (std::size_t move = first; move < address.move;)
    move += take_item(rest).front().kind == Note::Kind::move ? 1 : 0;
  return NotePlace{notes.size() - rest.size(), rest.front().after};
}

/// Typed moves with their own notes, as the inside of a variation.
Result<void> add_line(const Position& start, std::size_t played_before, const std::string& text,
                      std::size_t after, Notes& notes) {
  const auto line = read_sound_line(start, {&text, 1}, played_before);
  if (!line) return tl::unexpected(line.error());
  if (line->moves.empty())
    return refuse(Code::illegal_move,
                  fmt::format("\"{}\" is no line that can be played", excerpt(text)));
  auto cursor = line->notes.begin();
  const auto copy_notes = [&](std::size_t moves) {
    for (const Note& note : take_notes(cursor, moves)) notes.add({after, note.kind, note.text});
  };
  copy_notes(0);
  MoveTree(*line).for_each_step(LineId::main, [&](const MoveTree::Step& step) {
    notes.add({after, Note::Kind::move, step.played()});
    copy_notes(step.address.move);
  });
  return {};
}

Result<std::string> read_glyph(std::string_view sign) {
  std::string_view digits = sign;
  skip(digits, "$");
  if (const auto number = parse_number<std::uint8_t>(glyph_number(sign).value_or(digits)))
    return std::to_string(*number);
  return refuse(fmt::format("\"{}\" is no glyph; one looks like !, ?!, += or $14", excerpt(sign)));
}

Result<Notes> notes_to_add(const MoveTree& tree, Address address, std::size_t after,
                           const Remarks& remarks) {
  Notes notes;
  if (address.move == tree.line(address.line).moves_before &&
      (!remarks.glyph.empty() || !remarks.variation.empty()))
    return refuse(Code::out_of_range,
                  "a glyph or a variation needs a move; only a comment can come before the first");
  if (!remarks.glyph.empty()) {
    const auto number = read_glyph(remarks.glyph);
    if (!number) return tl::unexpected(number.error());
    notes.add({after, Note::Kind::glyph, *number});
  }
  // Of the archives, only SGF can tell a line break from a wrapped line.
  const bool keeps_breaks = tree.start().kind().info().archive_format == "sgf";
  notes.add(
      {after, Note::Kind::comment, keeps_breaks ? remarks.comment : unwrapped(remarks.comment)});
  if (remarks.variation.empty()) return notes;
  notes.add({after, Note::Kind::open, ""});
  const auto added = add_line(tree.position_at({address.line, address.move - 1}), address.move - 1,
                              remarks.variation, after, notes);
  notes.add({after, Note::Kind::close, ""});
  return added.map([&] { return notes; });
}

/// The notes of one move, less one comment's words for each of `texts`.
Result<Notes> without_comments(std::span<const Item> items, std::vector<std::string> texts) {
  Notes notes;
  for (const Item& item : items) {
    const auto text =
        item[0].kind == Note::Kind::comment
            ? std::ranges::find(texts, single_spaced(without_commands(item[0].text)), single_spaced)
            : texts.end();
    if (text == texts.end()) {
      add_items({&item, 1}, notes);
    } else {
      texts.erase(text);
      notes.add({item[0].after, Note::Kind::comment, commands_in(item[0].text)});
    }
  }
  if (texts.empty()) return notes;
  return refuse(fmt::format("the move has no comment \"{}\"", excerpt(texts.front())));
}

/// The notes of one move, with all that the remarks drop or draw.
Result<Notes> notes_to_keep(std::vector<Item> items, const Remarks& remarks, std::size_t after,
                            const Position& position) {
  for (const std::string& sign : remarks.dropped_glyphs) {
    const auto number = read_glyph(sign);
    if (!number) return tl::unexpected(number.error());
    std::erase_if(items, [&](Item item) {
      return item[0] == Note{after, Note::Kind::glyph, *number};
    });
  }
  return without_comments(items, remarks.dropped_comments).and_then([&](const Notes& kept) {
    return redrawn(remarks.clear ? Notes() : kept, after, remarks, position.draw());
  });
}

void add_once(std::vector<Item>& items, Item item) {
  const Note& note = item[0];
  const auto is_it = [&](Item other) {
    return std::ranges::equal(item, other) ||
           (note.kind == Note::Kind::comment && other[0].kind == note.kind &&
            without_commands(other[0].text) == note.text);
  };
  if (std::ranges::any_of(items, is_it)) return;
  if (note.kind == Note::Kind::glyph && class_of_glyph(note.text) != GlyphClass::other) {
    std::erase_if(items, [&](Item other) {
      return other[0].kind == note.kind &&
             class_of_glyph(other[0].text) == class_of_glyph(note.text);
    });
  }
  insert_item(items, item);
}

}  // namespace

Result<Record> annotated(Record record, Address address, const Remarks& remarks) {
  const MoveTree tree(record);
  const Notes old = tree.notes();
  const std::vector<Note> notes = old.all();
  const auto spot = place_of_notes(tree, notes, address);
  if (!spot) return tl::unexpected(spot.error());
  const auto added = notes_to_add(tree, address, spot->after, remarks);
  if (!added) return tl::unexpected(added.error());

  std::span<const Note> rest = std::span(notes).subspan(spot->place);
  std::vector<Item> items;
  while (!rest.empty() && rest[0].after == spot->after && rest[0].kind != Note::Kind::move &&
         rest[0].kind != Note::Kind::close)
    items.push_back(take_item(rest));
  const auto kept = notes_to_keep(items, remarks, spot->after, record.start);
  if (!kept) return tl::unexpected(kept.error());
  const std::vector<Note> kept_notes = kept->all();
  std::span<const Note> unread = kept_notes;
  items = take_items(unread, spot->after);
  const std::vector<Note> more = added->all();
  for (std::span<const Note> unplaced = more; !unplaced.empty();)
    add_once(items, take_item(unplaced));
  record.notes = Notes::of(std::span(notes).first(spot->place));
  add_items(items, record.notes);
  if (!remarks.sequel.empty()) {
    if (rest.empty() || rest[0].kind != Note::Kind::close)
      return refuse("only the last move of a variation can be carried on");
    if (const auto longer = add_line(tree.position_at(address), address.move, remarks.sequel,
                                     spot->after, record.notes);
        !longer)
      return tl::unexpected(longer.error());
  }
  add_items({&rest, 1}, record.notes);
  return record;
}

}  // namespace boardlog
