#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/move.hpp"

namespace boardlog {

/// What a kind of piece looks like.
struct Silhouette {
  std::string_view name;
  std::string_view outline;  ///< An SVG path in a 100 by 100 box, filled with the side's colour.
  std::string_view detail;   ///< An SVG path stroked on top of it.
  int detail_width = 3;
};

/// A position as something to look at. Text, SVG and HTML are all made from this, so none of
/// them knows a game. A game's cells and routes are the same from its start to its end.
struct Picture {
  enum class Layout : std::uint8_t {
    grid,     ///< Squares side by side; x and y count squares.
    network,  ///< Stations joined by routes; x and y run from 0 to `width` and `height`.
  };
  enum class Ground : std::uint8_t {
    light,
    dark,
    station,
    junction,  ///< A station at which routes part or meet.
    tray,      ///< A place off the board. Trays stand in order below it, and have no x and y.
    baize,     ///< A square of a plain green board.
    point,     ///< Where a grid's lines cross. They end at the outermost points.
    star_point,
  };
  struct Cell {
    std::string_view name;  ///< Empty for a square that is never used.
    int x = 0;              ///< From the left.
    int y = 0;              ///< From the top.
    Ground ground = Ground::light;
    bool labelled = false;  ///< Its name is shown on it.
    bool marked = false;    ///< The last move touched it.
  };
  struct Route {
    std::size_t from = 0;
    std::size_t to = 0;
  };
  struct Piece {
    std::size_t cell = 0;  ///< Several pieces may share one.
    const Silhouette* silhouette = nullptr;
    char letter = '?';  ///< Stands for it in text, and tells the sides apart without colour.
    bool dark = false;
    bool frozen = false;
  };
  /// An arrow, or a ring or a label on one cell.
  struct Drawing {
    char colour = 'G';  ///< G, R, Y or B: green, red, yellow or blue.
    std::size_t from = 0;
    std::size_t to = 0;
    std::string label = {};

    [[nodiscard]] bool is_arrow() const { return from != to; }
    bool operator==(const Drawing&) const = default;
  };

  Layout layout = Layout::grid;
  int width = 0;
  int height = 0;
  std::vector<Cell> cells;
  std::vector<Route> routes;
  std::vector<Piece> pieces;
  std::vector<Drawing> drawings;        ///< A position has none; they come from a game's notes.
  std::string_view column_labels;       ///< A character for each column of a grid, or empty.
  std::string_view row_labels;          ///< Likewise for rows, from the top.
  std::string_view legend;              ///< What the letters of the pieces mean.
  std::string status;                   ///< Who is to move, or how the game has ended.
  const Silhouette* crowned = nullptr;  ///< Of the pieces that the start does not have.
  bool numbers_rows = false;            ///< From 1 at the bottom, in place of `row_labels`.

  /// Empty if the rows have none.
  [[nodiscard]] std::string row_label(int y) const {
    if (numbers_rows) return std::to_string(height - y);
    return std::string(row_labels.empty() ? "" : row_labels.substr(static_cast<std::size_t>(y), 1));
  }
};

/// Pieces as a hand sets them up.
struct Arrangement {
  std::vector<std::string>
      letters;  ///< On each cell of the game's picture; in a grid, at most one.
  Side to_move = Side::first;
};

}  // namespace boardlog
