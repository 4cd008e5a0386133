#include "engine/logs/pgn/movetext.hpp"

#include <algorithm>

#include "engine/logs/written/piece_letters.hpp"
#include "engine/model/glyphs.hpp"

namespace boardlog {
namespace {

class MovetextWriter {
 public:
  MovetextWriter(const MoveTree& tree, GlyphStyle style, std::string_view letters = "")
      : tree_(tree), style_(style), letters_(letters) {}

  void write(std::span<const Annotation> annotations) {
    for (const Annotation& annotation : annotations) write(annotation);
  }

  void write(LineId line) {
    needs_number_ = true;
    write(tree_.line(line).preface);
    tree_.for_each_step(line, [&](const MoveTree::Step& step) {
      const bool opens_pair = step.before.turn().value_or(Turn{}).side == Side::first;
      if (std::exchange(needs_number_, false) || opens_pair)
        add_word(move_label(tree_.start(), step.address.move - 1));
      add_word(letters_.empty() ? step.played() : with_letters(step.played(), letters_));
      write(step.node.annotations);
    });
  }

  std::string text;

 private:
  void add_word(std::string_view word) {
    if (!text.empty() && text.back() != '(') text += ' ';
    text += word;
  }

  void write(const Annotation& annotation) {
    if (annotation.kind == Annotation::Kind::glyph) {
      return add_word(style_ == GlyphStyle::signs ? glyph_sign(annotation.text)
                                                  : "$" + annotation.text);
    }
    if (annotation.kind == Annotation::Kind::variation) {
      add_word("(");
      write(annotation.line);
      text += ')';
    } else {
      // A comment cannot hold a closing brace, and few readers know the other kind, after ";".
      add_word("{");
      std::ranges::replace_copy(annotation.text, std::back_inserter(text), '}', ')');
      text += '}';
    }
    needs_number_ = true;
  }

  const MoveTree& tree_;
  GlyphStyle style_;
  std::string_view letters_;
  bool needs_number_ = true;
};

}  // namespace

std::string annotations_text(const MoveTree& tree, std::span<const Annotation> annotations,
                             GlyphStyle style) {
  MovetextWriter writer(tree, style);
  writer.write(annotations);
  return std::move(writer.text);
}

std::string line_text(const MoveTree& tree, LineId line, GlyphStyle style,
                      std::string_view piece_letters) {
  MovetextWriter writer(tree, style, piece_letters);
  writer.write(line);
  return std::move(writer.text);
}

}  // namespace boardlog
