#include "cli/views/text_board.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/system/console.hpp"

namespace boardlog::cli {
namespace {

using Ground = Picture::Ground;

/// Characters with a style each.
class Canvas {
 public:
  void put(int x, int y, std::string_view text, const std::string& style = "") {
    const auto row = static_cast<std::size_t>(y);
    const auto column = static_cast<std::size_t>(std::max(x, 0));
    if (row >= rows_.size()) rows_.resize(row + 1);
    rows_[row].resize(std::max(rows_[row].size(), column + text.size()));
    for (std::size_t n = 0; n < text.size(); ++n) rows_[row][column + n] = {text[n], style};
  }

  TextBoard finish(bool colour) {
    TextBoard board;
    for (const auto& row : rows_) board.width = std::max(board.width, row.size());
    for (auto& row : rows_) {
      row.resize(board.width);
      std::string& line = board.lines.emplace_back();
      for (auto spot = row.begin(); spot != row.end();) {
        const std::string& style = spot->style;
        std::string run;
        for (; spot != row.end() && spot->style == style; ++spot) run += spot->character;
        line += styled(run, style, colour && !style.empty());
      }
    }
    return board;
  }

 private:
  struct Spot {
    char character = ' ';
    std::string style;
  };
  std::vector<std::vector<Spot>> rows_;
};

const std::string faint = "2";

/// What stands on a cell.
struct Occupants {
  std::string letters;
  bool dark = false;
  bool frozen = false;
};

std::vector<Occupants> occupants_of(const Picture& picture) {
  std::vector<Occupants> cells(picture.cells.size());
  for (const Picture::Piece& piece : picture.pieces) {
    cells[piece.cell] = {cells[piece.cell].letters + piece.letter, piece.dark, piece.frozen};
  }
  return cells;
}

std::string style_of(const Picture::Cell& cell, const Occupants& on) {
  int background = cell.ground == Ground::dark ? 94 : 137;
  if (cell.ground == Ground::baize) background = 28;
  if (cell.marked) background = 100;
  if (on.frozen) background = 32;
  return fmt::format("1;38;5;{};48;5;{}", on.dark ? 16 : 231, background);
}

std::string framed(const Picture::Cell& cell, const Occupants& on, std::string_view empty,
                   bool colour) {
  const std::string_view middle = on.letters.empty() ? empty : on.letters;
  if (!colour && cell.marked) return fmt::format("[{}]", middle);
  return on.frozen ? fmt::format("*{}*", middle) : fmt::format(" {} ", middle);
}

/// Where squares do not alternate, colour alone would not show them.
std::string_view sign_of_empty(const Picture::Cell& cell, bool colour) {
  if (cell.ground == Ground::star_point) return "+";
  const bool is_chequered = cell.ground == Ground::light || cell.ground == Ground::dark;
  return (colour && is_chequered) || cell.name.empty() ? " " : ".";
}

void draw_grid(const Picture& picture, bool colour, bool is_flipped, Canvas& canvas) {
  constexpr int margin = 3;
  const auto occupants = occupants_of(picture);
  for (std::size_t n = 0; n < picture.cells.size(); ++n) {
    const Picture::Cell& cell = picture.cells[n];
    const std::string_view empty = sign_of_empty(cell, colour);
    canvas.put(margin + 3 * cell.x, cell.y, framed(cell, occupants[n], empty, colour),
               style_of(cell, occupants[n]));
    // Squares that have names of their own get a key beside the board.
    if (cell.labelled)
      canvas.put(2 * margin + 3 * picture.width + 2 * cell.x, cell.y,
                 fmt::format("{:>2}", cell.name), faint);
  }
  for (int y = 0; y < picture.height; ++y) {
    const std::string label = picture.row_label(is_flipped ? picture.height - 1 - y : y);
    canvas.put(2 - static_cast<int>(label.size()), y, label, faint);
  }
  for (std::size_t n = 0; n < picture.column_labels.size(); ++n) {
    canvas.put(margin + 3 * static_cast<int>(n) + 1, picture.height,
               picture.column_labels.substr(n, 1), faint);
  }
}

struct Offset {
  int x;
  int y;
};

/// The columns and rows from one corner of a network to the other.
constexpr Offset roomy{60, 20};
constexpr Offset tight{50, 15};

Offset spot_of(const Picture& picture, std::size_t cell, Offset span) {
  constexpr int margin = 6;
  return {margin + picture.cells[cell].x * span.x / picture.width,
          (2 * picture.cells[cell].y * span.y + picture.height) / (2 * picture.height)};
}

void draw_route(Offset from, Offset to, Canvas& canvas) {
  const int across = to.x - from.x;
  const int down = to.y - from.y;
  const int steps = std::abs(down == 0 ? across : down);
  std::string_view stroke = across * down > 0 ? "\\" : "/";
  if (across == 0 || down == 0) stroke = down == 0 ? "-" : "|";
  for (int step = 1; step < steps; ++step)
    canvas.put(from.x + across * step / steps, from.y + down * step / steps, stroke, faint);
}

void draw_network(const Picture& picture, bool colour, Offset span, Canvas& canvas) {
  for (const Picture::Route& route : picture.routes)
    draw_route(spot_of(picture, route.from, span), spot_of(picture, route.to, span), canvas);
  const auto occupants = occupants_of(picture);
  const auto centred = [&](int x, int y, std::string_view text, const std::string& style) {
    canvas.put(x - static_cast<int>(text.size() / 2), y, text, style);
  };
  for (std::size_t n = 0; n < picture.cells.size(); ++n) {
    const Picture::Cell& cell = picture.cells[n];
    if (cell.ground == Ground::tray) continue;
    const Offset spot = spot_of(picture, n, span);
    if (cell.labelled) centred(spot.x, spot.y + 1, fmt::format(" {} ", cell.name), faint);
    centred(spot.x, spot.y,
            framed(cell, occupants[n], cell.ground == Ground::junction ? "O" : "o", colour),
            occupants[n].letters.empty() ? "" : style_of(cell, occupants[n]));
  }
}

}  // namespace

TextBoard draw_text(const Picture& picture, bool colour, std::size_t most_rows, bool flipped) {
  Picture shown = picture;
  const std::string columns(picture.column_labels.rbegin(), picture.column_labels.rend());
  if (flipped) {
    const int inset = picture.layout == Picture::Layout::grid ? 1 : 0;
    for (Picture::Cell& cell : shown.cells) {
      cell.x = picture.width - inset - cell.x;
      cell.y = picture.height - inset - cell.y;
    }
    shown.column_labels = columns;
  }
  Canvas canvas;
  if (picture.layout == Picture::Layout::grid) {
    draw_grid(shown, colour, flipped, canvas);
  } else {
    draw_network(shown, colour, most_rows < roomy.y + 2 ? tight : roomy, canvas);
  }
  return canvas.finish(colour);
}

std::vector<std::string> remarks_on(const Picture& picture) {
  std::vector<std::string> remarks;
  std::string frozen;
  for (const Picture::Piece& piece : picture.pieces) {
    if (piece.frozen)
      frozen += fmt::format("{} {} on {}", frozen.empty() ? "Frozen:" : ",", piece.silhouette->name,
                            picture.cells[piece.cell].name);
  }
  if (!frozen.empty()) remarks.push_back(frozen);
  const auto occupants = occupants_of(picture);
  for (std::size_t n = 0; n < picture.cells.size(); ++n) {
    if (picture.cells[n].ground != Ground::tray) continue;
    std::string line = fmt::format("Pieces {}:", picture.cells[n].name);
    for (const char letter : occupants[n].letters) line += {' ', letter};
    remarks.push_back(occupants[n].letters.empty() ? line + " none" : line);
  }
  return remarks;
}

}  // namespace boardlog::cli
