#include "engine/editing/note_parts.hpp"

#include <algorithm>

#include "engine/model/commands.hpp"
#include "engine/model/glyphs.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

NotePart words_part(const Note& comment) {
  return {comment.after, comment.kind, "", single_spaced(without_commands(comment.text))};
}

NotePart command_part(const Note& comment, const CommentCommand& command) {
  return {comment.after, comment.kind, '%' + std::string(command.name), std::string(command.text)};
}

/// Of a glyph or a variation.
NotePart only_part(Item item) {
  const auto& [after, kind, text] = item[0];
  if (kind == Note::Kind::glyph) {
    const GlyphClass family = class_of_glyph(text);
    const std::string_view topic = family == GlyphClass::verdict ? "verdict" : "judgement";
    return {after, kind, std::string(family == GlyphClass::other ? text : topic),
            std::string(text)};
  }
  const auto move = std::ranges::find(item, Note::Kind::move, &Note::kind);
  return {after, kind, std::string(move != item.end() ? move->text : ""), Notes::of(item).lines()};
}

}  // namespace

NoteParts parts_of(std::span<const Item> items) {
  NoteParts parts;
  for (const Item& item : items) {
    const Note& first = item[0];
    if (first.kind != Note::Kind::comment) {
      parts.insert(only_part(item));
      continue;
    }
    if (NotePart words = words_part(first); !words.text.empty()) parts.insert(std::move(words));
    for (std::string_view rest = first.text; const auto command = take_command(rest);)
      parts.insert(command_part(first, *command));
  }
  return parts;
}

NoteParts parts_of(const Notes& notes) {
  const std::vector<Note> all = notes.all();
  std::vector<Item> items;
  for (std::span<const Note> rest = all; !rest.empty();) items.push_back(take_item(rest));
  return parts_of(items);
}

Notes with_only(std::span<const Item> items,
                const std::function<bool(const NotePart&)>& is_wanted) {
  Notes notes;
  for (const Item& item : items) {
    const Note& first = item[0];
    if (first.kind != Note::Kind::comment) {
      if (is_wanted(only_part(item))) add_items({&item, 1}, notes);
      continue;
    }
    const NotePart words = words_part(first);
    const bool keeps_words = words.text.empty() || is_wanted(words);
    std::string text;
    std::string_view rest = first.text;
    while (const auto command = take_command(rest)) {
      text += keeps_words ? command->words_before : " ";
      if (is_wanted(command_part(first, *command))) text += command->text;
    }
    notes.add({first.after, first.kind, text.append(keeps_words ? rest : "")});
  }
  return notes;
}

}  // namespace boardlog
