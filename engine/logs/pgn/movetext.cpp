#include "engine/logs/pgn/movetext.hpp"

#include <algorithm>

#include "engine/logs/pgn/words.hpp"
#include "engine/logs/written/piece_letters.hpp"
#include "engine/model/glyphs.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/breaks.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

class MovetextWriter {
 public:
  MovetextWriter(const MoveTree& tree, GlyphStyle style, std::string_view letters = "")
      : tree_(tree), style_(style), letters_(letters) {}

  void write(std::span<const Annotation> annotations) {
    for (const Annotation& annotation : annotations) write(annotation);
  }

  void write(LineId id) {
    const MoveTree::Line& line = tree_.line(id);
    needs_number_ = true;
    write(line.preface);
    Position position = line.start;
    std::size_t index = line.moves_before;
    const std::size_t passes_before = unwritten_passes_;
    for (std::span<const MoveTree::Node> rest = line.nodes; !rest.empty();) {
      const auto* noted = std::ranges::find_if(
          rest.data(), &rest.back(), [](const auto& node) { return !node.annotations.empty(); });
      const auto run = rest.first(static_cast<std::size_t>(noted - rest.data()) + 1);
      add_run(position, run, index, index == line.moves_before);
      write(noted->annotations);
      index += run.size();
      rest = rest.subspan(run.size());
    }
    unwritten_passes_ = passes_before;
  }

  std::string text;
  bool is_for_an_archive = false;  ///< Which has its own letter case, and no forced passes.

 private:
  void add_word(std::string_view word) {
    if (!text.empty() && text.back() != '(') text += ' ';
    text += word;
  }

  /// Not inlined, so that variations within one another take little of the stack.
  [[gnu::noinline]] void add_run(Position& position, std::span<const MoveTree::Node> nodes,
                                 std::size_t index, bool opens_line) {
    position.visit([&, this]<Game G>(G game, const auto& state) {
      position = Position(game, this->add_moves<G>(state, nodes, index, opens_line));
    });
  }

  /// Moves with nothing between them. In the game's own types, since most of the time of an export
  /// is spent here.
  template <Game G>
  [[gnu::flatten]] typename G::State add_moves(typename G::State state,
                                               std::span<const MoveTree::Node> nodes,
                                               std::size_t index,
                                               [[maybe_unused]] bool opens_line) {
    for (const MoveTree::Node& node : nodes) {
      std::string played = G::notate(state, node.move);
      state = G::reduce(state, node.move);
      const std::size_t place = index++ - unwritten_passes_;
      if constexpr (Stalling<G>) {
        if (node.move == G::forced_pass) {
          // A reader could not supply one that has notes, or that begins or ends its line.
          const bool must_stay = &node == &nodes.back() || (opens_line && &node == nodes.data());
          if (must_stay || !is_for_an_archive) {
            add_move(place, played);
          } else {
            ++unwritten_passes_;
          }
          continue;
        }
      }
      if (G::info.archives_capitals && is_for_an_archive)
        std::ranges::transform(played, played.begin(), to_upper);
      add_move(place, played);
    }
    return state;
  }

  [[gnu::noinline]] void add_move(std::size_t index, std::string_view played) {
    const bool opens_pair = !first_turn_ || first_turn_->after(index).side == Side::first;
    if (std::exchange(needs_number_, false) || opens_pair) add_word(move_label(first_turn_, index));
    letters_.empty() ? add_word(played) : add_word(with_letters(played, letters_));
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
      // An export has only the breaks that are read back from it.
      const bool unwraps = style_ == GlyphStyle::numbers && contains(annotation.text, '\n') &&
                           tree_.start().kind().info().is_kept_as_pgn();
      add_comment(unwraps ? unwrapped(annotation.text) : annotation.text);
    }
    needs_number_ = true;
  }

  [[gnu::noinline]] void add_comment(std::string_view words) {
    add_word("{");
    const std::size_t start = text.size() - 1;
    // A comment cannot hold a closing brace, and few readers know the other kind, after ";".
    std::ranges::replace_copy(words, std::back_inserter(text), '}', ')');
    text += '}';
    // A paragraph that quotes a tag can look like the next game.
    const std::string_view comment = std::string_view(text).substr(start);
    if (contains(words, "\n[") && !find_comment_end(comment).is_closed)
      text.replace(start, comment.size(), single_spaced(comment));
  }

  const MoveTree& tree_;
  GlyphStyle style_;
  std::string_view letters_;
  std::optional<Turn> first_turn_ = tree_.start().numbered_turn();
  bool needs_number_ = true;
  std::size_t unwritten_passes_ = 0;  ///< On the way to the present move; its number skips them.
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
  writer.is_for_an_archive = true;
  writer.text.reserve(8 * tree.line(line).nodes.size());
  writer.write(line);
  return std::move(writer.text);
}

}  // namespace boardlog
