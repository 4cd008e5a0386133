#include "engine/logs/movetext.hpp"

#include <algorithm>

#include "engine/logs/glyphs.hpp"

namespace boardlog {

std::string notes_text(const Position& start, std::size_t after, std::span<const Note> notes,
                       GlyphStyle style) {
  std::string text;
  std::vector<std::size_t> moves_made{after};  // In each line that is open.
  bool needs_number = true;
  for (const Note& note : notes) {
    if (!text.empty() && text.back() != '(' && note.kind != Note::Kind::close) text += ' ';
    switch (note.kind) {
      case Note::Kind::glyph:
        text += style == GlyphStyle::signs ? glyph_sign(note.text) : "$" + std::string(note.text);
        continue;
      case Note::Kind::move:
        if (const auto label = move_label(start, moves_made.back()++);
            needs_number || !label.ends_with("..")) {
          text += label + ' ';
        }
        text += note.text;
        needs_number = false;
        continue;
      case Note::Kind::open:
        moves_made.push_back(std::max<std::size_t>(moves_made.back(), 1) - 1);
        text += '(';
        break;
      case Note::Kind::close:
        if (moves_made.size() > 1) moves_made.pop_back();
        text += ')';
        break;
      default:
        // A comment cannot hold a closing brace, and few readers know the other kind, after ";".
        text += '{';
        std::ranges::replace_copy(note.text, std::back_inserter(text), '}', ')');
        text += '}';
    }
    needs_number = true;
  }
  return text;
}

}  // namespace boardlog
