#pragma once

// Following shapes through a game's main line. A game that is not `Gridded` has none.

#include <compare>
#include <optional>
#include <span>
#include <vector>

#include "engine/model/record.hpp"
#include "engine/query/stone_shape.hpp"

namespace boardlog {

bool has_shapes(GameKind kind);
/// "chess has no shapes; they are for go and othello".
std::string no_shapes_in(GameKind kind);

/// After how many moves any of the shapes first stands on the board.
std::optional<std::size_t> first_occurrence(std::span<const StoneShape* const> shapes,
                                            const Record& record);

/// When shapes stand on the board in one game. Each is followed once, when it is first asked about.
class ShapeTimes {
 public:
  /// The record and the shapes must outlive it.
  explicit ShapeTimes(const Record& record) : record_(&record) {}
  /// `next` is one of the record's own moves, or null for its last position.
  bool stands_before(const Move* next, const StoneShape& shape);

 private:
  const Record* record_;
  std::vector<std::pair<const StoneShape*, std::vector<bool>>> known_;
};

/// A move on a cell of a shape, counted from the top left of its rows.
struct ShapeMove {
  unsigned row = 0;
  unsigned column = 0;
  Side side = Side::first;
  auto operator<=>(const ShapeMove&) const = default;
};

/// The first move that is played inside the shape once it has first occurred, however many are
/// played elsewhere before. If it then stood in several places, each of them counts.
std::optional<ShapeMove> next_move_inside(const StoneShape& shape, const Record& record);

}  // namespace boardlog
