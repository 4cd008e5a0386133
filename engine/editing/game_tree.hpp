#pragma once

#include <unordered_set>

#include "engine/model/paths.hpp"

namespace boardlog {

/// A game as a plain tree, for edits that move whole lines. A node's first child goes on with its
/// line, and the others are the alternatives to that child.
class GameTree {
 public:
  using NodeId = std::uint32_t;
  static constexpr NodeId root = 0;

  explicit GameTree(const Record& record);

  /// Refuses with the first move that the tree lacks. A path can lead to several nodes, since a
  /// variation may begin with a twin of the move to which it is an alternative.
  [[nodiscard]] Result<std::vector<NodeId>> find(std::span<const Move> path) const;
  /// Where the node stood in the record's `MoveTree`.
  [[nodiscard]] Address address_of(NodeId node) const { return nodes_[node].address; }
  /// The first node in this position.
  [[nodiscard]] std::optional<NodeId> find(const Position& position) const;
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  bool operator==(const GameTree& other) const { return nodes_ == other.nodes_; }

  /// Adds another tree's lines and notes, from `at` until the game is `most_moves` long. Moves that
  /// are there are shared. With `stays_aside`, the main line does not grow.
  void graft(NodeId at, const GameTree& other, std::size_t most_moves = SIZE_MAX,
             bool stays_aside = false);
  /// Makes its line the main one. A move that overtakes its twin takes in its notes and sequels.
  void promote(NodeId node);
  /// Moves its line up one place, among the alternatives where it begins.
  void raise(NodeId node);
  void prune(NodeId node);

  /// The record, with this tree's moves and notes. Refuses variations that are nested too deep.
  [[nodiscard]] Result<Record> written_into(Record record) const;

 private:
  struct Node {
    Move move{};
    NodeId parent = root;
    Address address = {};
    std::vector<NodeId> children = {};
    std::vector<Annotation> preface =
        {};  ///< Written before the move, where it begins a variation.
    /// After the move. A variation here only holds the place of one of the alternatives.
    std::vector<Annotation> notes = {};
    bool operator==(const Node&) const = default;
  };
  class Writer;

  NodeId add_child(NodeId parent, Move move);
  void add_line(const MoveTree& tree, LineId id, NodeId parent);
  NodeId child_for(NodeId parent, const GameTree& other, NodeId theirs, bool stays_aside);
  void join_notes(NodeId node, const Node& theirs);
  std::string unknown_part(NodeId node, const Annotation& note);
  void absorb(NodeId node, NodeId twin);
  [[nodiscard]] bool ends_main_line(NodeId node) const;

  Position start_;
  std::vector<Node> nodes_{1};
  std::unordered_set<std::string> known_notes_;  ///< Of the nodes that have had notes joined.
};

}  // namespace boardlog
