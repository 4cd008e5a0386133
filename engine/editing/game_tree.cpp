#include "engine/editing/game_tree.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "engine/core/limits.hpp"
#include "engine/model/arrivals.hpp"
#include "engine/model/commands.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

/// Glyphs come first, and then comments.
void insert_note(std::vector<Annotation>& notes, Annotation note) {
  const auto goes_after = [&](const Annotation& other) {
    return other.kind == Annotation::Kind::variation ||
           (note.kind == Annotation::Kind::glyph && other.kind == Annotation::Kind::comment);
  };
  const auto place = std::ranges::find_if(notes, goes_after);
  notes.insert(place, std::move(note));
}

}  // namespace

GameTree::GameTree(const Record& record) : start_(record.start) {
  const MoveTree tree(record);
  nodes_[root].notes = tree.line(LineId::main).preface;
  add_line(tree, LineId::main, root);
}

GameTree::NodeId GameTree::add_child(NodeId parent, Move move) {
  const auto child = static_cast<NodeId>(nodes_.size());
  nodes_.push_back({move, parent, {.move = nodes_[parent].address.move + 1}});
  nodes_[parent].children.push_back(child);
  return child;
}

void GameTree::add_line(const MoveTree& tree, LineId id, NodeId parent) {
  const MoveTree::Line& line = tree.line(id);
  for (const MoveTree::Node& node : line.nodes) {
    const NodeId child = add_child(parent, node.move);
    nodes_[child].address.line = id;
    nodes_[child].notes = node.annotations;
    if (id != LineId::main && &node == line.nodes.data()) nodes_[child].preface = line.preface;
    for (const Annotation& annotation : node.annotations) {
      if (annotation.kind == Annotation::Kind::variation) add_line(tree, annotation.line, parent);
    }
    parent = child;
  }
}

Result<std::vector<GameTree::NodeId>> GameTree::find(std::span<const Move> path) const {
  std::vector<NodeId> reached{root};
  for (std::size_t index = 0; index < path.size(); ++index) {
    std::vector<NodeId> next;
    for (const NodeId node : reached) {
      for (const NodeId child : nodes_[node].children) {
        if (nodes_[child].move == path[index]) next.push_back(child);
      }
    }
    if (next.empty()) {
      return tl::unexpected(Refusal{fmt::format("the game has no move {} after {}",
                                                last_move_text(start_, path.first(index + 1)),
                                                last_move_text(start_, path.first(index))),
                                    Code::out_of_range,
                                    {.move = index + 1,
                                     .text = start_.after(path.first(index)).notate(path[index]),
                                     .parameter = "at"}});
    }
    reached = std::move(next);
  }
  return reached;
}

std::optional<GameTree::NodeId> GameTree::find(const Position& position) const {
  if (position.kind() != start_.kind()) return std::nullopt;
  for (std::vector<std::pair<NodeId, Position>> waiting{{root, start_}}; !waiting.empty();) {
    const auto [node, here] = waiting.back();
    waiting.pop_back();
    if (are_same(here, position)) return node;
    for (const NodeId child : std::ranges::reverse_view(nodes_[node].children))
      waiting.emplace_back(child, here.after(nodes_[child].move));
  }
  return std::nullopt;
}

/// The text of a note, less the words and commands that the node has. From now on it has them all.
std::string GameTree::unknown_part(NodeId node, const Annotation& note) {
  const auto is_new = [&](std::string_view part) {
    return known_notes_.insert(fmt::format("{} {} {}", node, static_cast<int>(note.kind), part))
        .second;
  };
  const bool has_new_words = is_new(single_spaced(without_commands(note.text)));
  std::string text;
  std::string_view rest = note.text;
  while (const auto command = take_command(rest)) {
    // A move shows one clock, and a tree of many games would bring thousands.
    if (has_new_words) text += command->words_before;
    if (is_new(command->tells_time() ? fmt::format("[%{}]", command->name) : command->text))
      text += command->text;
  }
  return std::string(trim(text.append(has_new_words ? rest : "")));
}

void GameTree::join_notes(NodeId node, const Node& theirs) {
  if (theirs.notes.empty() && theirs.preface.empty()) return;
  Node& own = nodes_[node];
  if (known_notes_.insert(std::to_string(node)).second) {
    for (const Annotation& note : own.preface) unknown_part(node, note);
    for (const Annotation& note : own.notes) unknown_part(node, note);
  }
  const auto join = [&](std::span<const Annotation> notes, std::vector<Annotation>& into) {
    for (const Annotation& note : notes) {
      if (std::string text = unknown_part(node, note); !text.empty())
        insert_note(into, {note.kind, std::move(text)});
    }
  };
  join(theirs.preface, own.preface);
  join(theirs.notes, own.notes);
}

void GameTree::absorb(NodeId node, NodeId twin) {
  join_notes(node, nodes_[twin]);
  for (const NodeId child : std::exchange(nodes_[twin].children, {})) {
    nodes_[child].parent = node;
    const auto same = std::ranges::find(nodes_[node].children, nodes_[child].move,
                                        [&](NodeId id) { return nodes_[id].move; });
    same == nodes_[node].children.end() ? nodes_[node].children.push_back(child)
                                        : absorb(*same, child);
  }
  std::erase(nodes_[nodes_[twin].parent].children, twin);
}

bool GameTree::ends_main_line(NodeId node) const {
  if (node == root || !nodes_[node].children.empty()) return false;
  for (; node != root; node = nodes_[node].parent) {
    if (nodes_[nodes_[node].parent].children.front() != node) return false;
  }
  return true;
}

/// The child of `parent` that stands for their node. It is added if there is none.
GameTree::NodeId GameTree::child_for(NodeId parent, const GameTree& other, NodeId theirs,
                                     bool stays_aside) {
  const Move move = other.nodes_[theirs].move;
  std::vector<NodeId> twins{parent};
  if (parent != root) {
    std::ranges::copy_if(nodes_[nodes_[parent].parent].children, std::back_inserter(twins),
                         [&](NodeId sibling) {
                           return sibling != parent && nodes_[sibling].move == nodes_[parent].move;
                         });
  }
  for (const NodeId twin : twins) {
    for (const NodeId child : nodes_[twin].children) {
      if (nodes_[child].move == move) return child;
    }
  }
  // PGN can only go on beyond a game's end in a variation that repeats its last move.
  if (stays_aside && ends_main_line(parent))
    parent = twins.size() > 1 ? twins[1] : add_child(nodes_[parent].parent, nodes_[parent].move);
  return add_child(parent, move);
}

void GameTree::graft(NodeId at, const GameTree& other, std::size_t most_moves, bool stays_aside) {
  // Level by level, so that alternatives keep their order.
  std::vector<std::pair<NodeId, NodeId>> pairs{{at, root}};
  for (std::size_t next = 0; next < pairs.size(); ++next) {
    const auto [own, theirs] = pairs[next];
    join_notes(own, other.nodes_[theirs]);
    if (nodes_[own].address.move >= most_moves) continue;
    for (const NodeId child : other.nodes_[theirs].children)
      pairs.emplace_back(child_for(own, other, child, stays_aside), child);
  }
}

void GameTree::promote(NodeId node) {
  for (; node != root; node = nodes_[node].parent) {
    std::vector<NodeId>& siblings = nodes_[nodes_[node].parent].children;
    const auto place = std::ranges::find(siblings, node);
    const std::vector<NodeId> overtaken(siblings.begin(), place);
    std::rotate(siblings.begin(), place, place + 1);
    for (const NodeId other : overtaken) {
      if (nodes_[other].move == nodes_[node].move) absorb(node, other);
    }
  }
}

void GameTree::raise(NodeId node) {
  for (; node != root; node = nodes_[node].parent) {
    std::vector<NodeId>& siblings = nodes_[nodes_[node].parent].children;
    const auto place = std::ranges::find(siblings, node);
    if (place == siblings.begin()) continue;
    std::iter_swap(place, place - 1);
    if (nodes_[*place].move == nodes_[node].move) absorb(node, *place);
    return;
  }
}

void GameTree::prune(NodeId node) {
  const NodeId id = nodes_[node].parent;
  Node& parent = nodes_[id];
  std::erase(parent.children, node);
  if (id == root || !parent.children.empty() || !parent.notes.empty() || !parent.preface.empty())
    return;
  // A variation that only repeats the move before it has nothing left to say.
  const NodeId first = nodes_[parent.parent].children.front();
  if (first != id && nodes_[first].move == parent.move) prune(id);
}

class GameTree::Writer {
 public:
  Writer(const GameTree& tree, Record& record) : nodes_(tree.nodes_), record_(record) {}

  /// False if it is too deep.
  bool write() {
    record_.moves.clear();
    record_.notes.clear();
    write_notes(nodes_[root].notes);
    if (!nodes_[root].children.empty()) write_line(nodes_[root].children.front(), record_.start, 0);
    return !is_too_deep_;
  }

 private:
  void add(Note::Kind kind, std::string_view text = {}) {
    record_.notes.add({record_.moves.size(), kind, text});
  }

  void write_notes(std::span<const Annotation> notes) {
    for (const Annotation& note : notes) {
      if (note.kind != Annotation::Kind::variation)
        add(note.kind == Annotation::Kind::glyph ? Note::Kind::glyph : Note::Kind::comment,
            note.text);
    }
  }

  /// In the middle of a line, a comment before a move would belong to the move before it.
  static std::vector<Annotation> with_preface(const Node& node) {
    std::vector<Annotation> notes = node.notes;
    const auto place = std::ranges::find_if(
        notes, [](const Annotation& note) { return note.kind != Annotation::Kind::glyph; });
    notes.insert(place, node.preface.begin(), node.preface.end());
    return notes;
  }

  void write_line(NodeId id, Position position, std::size_t depth) {
    is_too_deep_ = is_too_deep_ || depth > limits::variation_depth;
    for (; !is_too_deep_; id = nodes_[id].children.front()) {
      const Node& node = nodes_[id];
      const bool begins_variation = nodes_[node.parent].children.front() != id;
      if (begins_variation) write_notes(node.preface);
      depth == 0 ? record_.moves.push_back(node.move)
                 : add(Note::Kind::move, position.notate(node.move));
      std::span<const NodeId> siblings = nodes_[node.parent].children;
      write_aftermath(begins_variation ? node.notes : with_preface(node),
                      siblings.subspan(begins_variation ? siblings.size() : 1), position, depth);
      if (node.children.empty()) return;
      position = position.after(node.move);
    }
  }

  void write_aftermath(std::span<const Annotation> notes, std::span<const NodeId> alternatives,
                       const Position& before, std::size_t depth) {
    const auto write_alternative = [&] {
      add(Note::Kind::open);
      write_line(alternatives.front(), before, depth + 1);
      add(Note::Kind::close);
      alternatives = alternatives.subspan(1);
    };
    for (const Annotation& note : notes) {
      if (note.kind == Annotation::Kind::variation && !alternatives.empty()) write_alternative();
      write_notes({&note, 1});
    }
    while (!alternatives.empty()) write_alternative();
  }

  const std::vector<Node>& nodes_;
  Record& record_;
  bool is_too_deep_ = false;
};

Result<Record> GameTree::written_into(Record record) const {
  if (Writer(*this, record).write()) return record;
  return refuse(Code::past_limit,
                fmt::format("variations may be nested {} deep", limits::variation_depth));
}

}  // namespace boardlog
