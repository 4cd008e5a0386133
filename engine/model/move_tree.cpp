#include "engine/model/move_tree.hpp"

#include <utility>

#include "engine/model/glyphs.hpp"

namespace boardlog {
namespace {

void flatten(const MoveTree& tree, std::span<const Annotation> annotations, std::size_t after,
             Notes& notes) {
  for (const Annotation& annotation : annotations) {
    if (annotation.kind != Annotation::Kind::variation) {
      const bool is_glyph = annotation.kind == Annotation::Kind::glyph;
      notes.add({after, is_glyph ? Note::Kind::glyph : Note::Kind::comment, annotation.text});
      continue;
    }
    notes.add({after, Note::Kind::open, ""});
    flatten(tree, tree.line(annotation.line).preface, after, notes);
    tree.for_each_step(annotation.line, [&](const MoveTree::Step& step) {
      notes.add({after, Note::Kind::move, step.played()});
      flatten(tree, step.node.annotations, after, notes);
    });
    notes.add({after, Note::Kind::close, ""});
  }
}

}  // namespace

class MoveTree::Builder {
 public:
  Builder(const Record& record, MoveTree& tree)
      : record_(record), tree_(tree), cursor_(record.notes.begin()) {}

  void build() {
    Line main{record_.start};
    main.nodes.reserve(record_.moves.size());
    for (const Move move : record_.moves) main.nodes.push_back({move});
    tree_.lines_.push_back({record_.start});
    // Only variations need a position, so the game is replayed no further than the last of them.
    Position before = record_.start;
    std::size_t played = 0;
    while (!is_done()) {
      const std::size_t after = std::min(cursor_->after, main.nodes.size());
      if (cursor_->kind == Kind::open && after > played + 1) {
        before = before.after(std::span(record_.moves).subspan(played, after - 1 - played));
        played = after - 1;
      }
      take_annotation(main, after, before);
    }
    tree_.lines_.front() = std::move(main);
  }

 private:
  using Kind = Note::Kind;

  [[nodiscard]] bool is_done() const { return cursor_ == Notes::end(); }

  static void annotate(Line& line, std::size_t moves, Annotation annotation) {
    (moves == 0 ? line.preface : line.nodes[moves - 1].annotations)
        .push_back(std::move(annotation));
  }

  /// Takes what follows that many moves of the line; `before` is the position before the last.
  void take_annotation(Line& line, std::size_t moves, const Position& before) {
    const Note note = *cursor_;
    ++cursor_;
    if (note.kind == Kind::comment) {
      annotate(line, moves, {Annotation::Kind::comment, std::string(note.text)});
    } else if (note.kind == Kind::glyph) {
      annotate(line, moves, {Annotation::Kind::glyph, std::string(note.text)});
    } else if (note.kind == Kind::open) {
      annotate(line, moves,
               moves > 0 && begins_legally(before, line.moves_before + moves)
                   ? take_variation(before, line.moves_before + moves - 1)
                   : Annotation{Annotation::Kind::comment, "(" + take_rest_as_text() + ")"});
      if (!is_done()) ++cursor_;
    }
  }

  Decision decide(const Position& position, std::string_view text, std::size_t number) {
    const Decision move = position.decide(text);
    if (!move && !tree_.first_fault_) tree_.first_fault_ = illegal_move(number, text, move.error());
    return move;
  }

  bool begins_legally(const Position& position, std::size_t number) {
    for (auto ahead = cursor_; ahead != Notes::end(); ++ahead) {
      if (ahead->kind == Kind::move) return decide(position, ahead->text, number).has_value();
      if (ahead->kind == Kind::open || ahead->kind == Kind::close) break;
    }
    return false;
  }

  Annotation take_variation(const Position& start, std::size_t moves_before) {
    const std::size_t place = tree_.lines_.size();
    tree_.lines_.push_back({start});
    Line line{start, moves_before, std::exchange(open_line_, static_cast<LineId>(place))};
    Position before = start;
    Position position = start;
    while (!is_done() && cursor_->kind != Kind::close) {
      if (cursor_->kind != Kind::move) {
        take_annotation(line, line.nodes.size(), before);
      } else if (const auto pass = position.pass_before(cursor_->text)) {
        line.nodes.push_back({*pass});
        before = std::exchange(position, position.after(*pass));
      } else if (const Decision move =
                     decide(position, cursor_->text, moves_before + line.nodes.size() + 1)) {
        line.nodes.push_back({*move});
        before = std::exchange(position, position.after(*move));
        ++cursor_;
      } else {
        annotate(line, line.nodes.size(), {Annotation::Kind::comment, take_rest_as_text()});
      }
    }
    open_line_ = line.parent;
    tree_.lines_[place] = std::move(line);
    return {.kind = Annotation::Kind::variation, .line = static_cast<LineId>(place)};
  }

  /// Takes the notes up to the end of the present variation.
  std::string take_rest_as_text() {
    std::string text;
    for (std::size_t depth = 0; !is_done(); ++cursor_) {
      const Kind kind = cursor_->kind;
      if (kind == Kind::close && depth-- == 0) break;
      if (!text.empty() && text.back() != '(' && kind != Kind::close) text += ' ';
      if (kind == Kind::open) ++depth;
      if (kind == Kind::open || kind == Kind::close) text += static_cast<char>(kind);
      text += kind == Kind::glyph ? glyph_sign(cursor_->text) : std::string(cursor_->text);
    }
    ++tree_.unplayable_;
    return text;
  }

  const Record& record_;
  MoveTree& tree_;
  Notes::Iterator cursor_;
  LineId open_line_ = LineId::main;
};

MoveTree::MoveTree(const Record& record) { Builder(record, *this).build(); }

std::span<const Annotation> MoveTree::annotations_at(Address address) const {
  const Line& own = line(address.line);
  const std::size_t moves = address.move - own.moves_before;
  return moves == 0 ? own.preface : own.nodes.at(moves - 1).annotations;
}

Position MoveTree::position_at(Address address) const {
  const Line& own = line(address.line);
  Position position = own.start;
  for (std::size_t index = 0; index != address.move - own.moves_before; ++index)
    position = position.after(own.nodes.at(index).move);
  return position;
}

void MoveTree::for_each_step(LineId id, const std::function<void(const Step&)>& visit) const {
  const Line& own = line(id);
  Position before = own.start;
  Address address{id, own.moves_before};
  for (const Node& node : own.nodes) {
    const Position after = before.after(node.move);
    ++address.move;
    visit({address, node, before, after});
    before = after;
  }
}

Notes MoveTree::notes() const {
  Notes notes;
  for (std::size_t after = 0; after <= lines_.front().nodes.size(); ++after)
    flatten(*this, annotations_at({LineId::main, after}), after, notes);
  return notes;
}

}  // namespace boardlog
