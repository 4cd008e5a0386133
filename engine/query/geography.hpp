#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/model/position.hpp"

namespace boardlog {

/// A game's pieces and places under the names that a pattern may use, learned from its picture.
class Geography {
 public:
  explicit Geography(GameKind kind);

  [[nodiscard]] std::string_view letters() const { return letters_; }
  /// A cell, a file, a rank, `light`, `dark`, or a range of numbered squares, files or ranks.
  [[nodiscard]] std::optional<WideCells> places_named(std::string_view name) const;
  /// "d4, c, 7 or light".
  [[nodiscard]] std::string examples() const;

  /// The same for the other side, with the board turned over.
  [[nodiscard]] unsigned swapped_letters(unsigned letters) const;
  [[nodiscard]] WideCells swapped_places(const WideCells& places) const;
  [[nodiscard]] std::string swapped_move(std::string_view move) const;

 private:
  template <class Test>
  std::optional<WideCells> places_where(Test holds) const;
  [[nodiscard]] std::optional<WideCells> range_named(std::string_view first,
                                                     std::string_view last) const;

  Picture picture_;
  std::string_view letters_;
  bool has_no_home_side_ = false;  ///< So the other side needs no turn of the board.
  std::vector<std::pair<unsigned, Picture::Cell>> cells_;  ///< Each with its bit.
};

}  // namespace boardlog
