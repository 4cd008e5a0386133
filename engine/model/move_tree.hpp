#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/model/record.hpp"

namespace boardlog {

/// A line of play. Variations are numbered from 1 in the order in which they are written.
enum class LineId : std::uint32_t { main };

/// A place in a game: after `move` single moves from its start, by way of `line`.
struct Address {
  LineId line = LineId::main;
  std::size_t move = 0;
  bool operator==(const Address&) const = default;
};

/// Something written after a move, or before the first move of a line.
struct Annotation {
  enum class Kind : std::uint8_t { comment, glyph, variation };

  Kind kind = Kind::comment;
  std::string text = {};       ///< Of a comment; of a glyph, its number in PGN.
  LineId line = LineId::main;  ///< Of a variation, which is an alternative to the move.
  bool operator==(const Annotation&) const = default;
};

/// A game's moves with their comments, glyphs and variations. Every format is written from this.
/// `Notes` is the same in the flat form that is read and stored.
class MoveTree {
 public:
  struct Node {
    Move move;
    std::vector<Annotation> annotations = {};
  };
  struct Line {
    Position start;
    std::size_t moves_before = 0;
    LineId parent = LineId::main;  ///< The line that has the move to which this is an alternative.
    std::vector<Annotation> preface = {};
    std::vector<Node> nodes = {};
  };
  /// A node, with the positions on either side of it.
  struct Step {
    Address address;
    const Node& node;
    const Position& before;
    const Position& after;

    /// The move as players write it, and in words.
    [[nodiscard]] std::string played() const { return before.notate(node.move); }
    [[nodiscard]] std::string did() const { return before.describe(node.move); }
  };

  /// Plays the variations in the notes. From a move that cannot be played, the rest of its
  /// variation becomes a comment: no text is lost, and every line of the tree is legal.
  explicit MoveTree(const Record& record);

  [[nodiscard]] const Position& start() const { return lines_.front().start; }
  [[nodiscard]] const Line& line(LineId id) const {
    return lines_.at(static_cast<std::size_t>(id));
  }
  /// The main line and its variations.
  [[nodiscard]] std::size_t line_count() const { return lines_.size(); }
  /// How many variations became comments.
  [[nodiscard]] std::size_t unplayable() const { return unplayable_; }
  /// The first move among them that broke a rule.
  [[nodiscard]] const std::optional<Refusal>& first_fault() const { return first_fault_; }

  /// These throw std::out_of_range unless the address is on its line.
  [[nodiscard]] std::span<const Annotation> annotations_at(Address address) const;
  [[nodiscard]] Position position_at(Address address) const;

  /// Visits a line's own moves in order.
  void for_each_step(LineId id, const std::function<void(const Step&)>& visit) const;

  /// The flat form, with the moves of variations in standard notation.
  [[nodiscard]] Notes notes() const;

 private:
  class Builder;

  std::vector<Line> lines_;
  std::size_t unplayable_ = 0;
  std::optional<Refusal> first_fault_;
};

}  // namespace boardlog
