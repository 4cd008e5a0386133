#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/picture.hpp"

namespace boardlog {

/// Text made safe to stand in XML or HTML.
std::string escape_markup(std::string_view text);

/// A picture in a file of its own, with a heading above the board and a caption below it.
std::string svg_document(const Picture& picture, std::string_view heading, std::string_view caption,
                         bool flipped = false);

/// A piece's place among those that share its cell.
struct Stacking {
  int place = 0;
  int count = 1;
};
std::vector<Stacking> stackings_of(const Picture& picture);

/// Draws the layers of a game's pictures one by one, for a page that puts them together itself.
/// From the bottom they are the ground, marks, labels and pieces.
class SvgPainter {
 public:
  /// Any picture of the game will do, and must outlive the painter.
  SvgPainter(const Picture& picture, bool flipped);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] std::string ground() const;
  [[nodiscard]] std::string mark(std::size_t cell) const;
  [[nodiscard]] std::string labels() const;
  /// Refers to the figure by `id`, which `figure_definition` must have been given.
  [[nodiscard]] std::string piece(const Picture::Piece& piece, Stacking stacking,
                                  std::string_view id) const;
  static std::string figure_definition(const Picture::Piece& piece, std::string_view id);

 private:
  struct Point {
    int x = 0;
    int y = 0;
  };
  [[nodiscard]] bool is_grid() const { return picture_.layout == Picture::Layout::grid; }
  [[nodiscard]] std::string cell_shape(std::size_t cell, std::string_view paint) const;
  [[nodiscard]] std::string cell_label(std::size_t cell) const;
  [[nodiscard]] std::string edge_labels() const;

  const Picture& picture_;
  bool flipped_;
  int width_ = 0;
  int height_ = 0;
  int tray_width_ = 0;
  std::vector<Point> centres_;  ///< Of each cell.
};

}  // namespace boardlog
