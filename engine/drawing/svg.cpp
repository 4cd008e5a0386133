#include "engine/drawing/svg.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include <fmt/core.h>

#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

using Ground = Picture::Ground;

constexpr int square = 100;
constexpr int network_side = 880;
constexpr int network_margin = 84;
constexpr int tray_height = 96;
constexpr int tray_gap = 24;

namespace colour {
constexpr std::string_view frame = "#5a4330";
constexpr std::string_view light = "#f1dfc0";
constexpr std::string_view dark = "#b98c62";
constexpr std::string_view paper = "#fffaf0";
constexpr std::string_view ink = "#26211c";
constexpr std::string_view mark = "#f5d327";
constexpr std::string_view wood = "#e3b96b";
constexpr std::string_view baize = "#2e8555";
constexpr std::string_view ice = "#1d8fe0";

constexpr std::string_view of_drawing(char letter) {
  return letter == 'R'   ? "#c0261d"
         : letter == 'Y' ? "#e68f00"
         : letter == 'B' ? "#1450b4"
                         : "#15781b";
}
}  // namespace colour

std::string text_at(int x, int y, int size, std::string_view fill, std::string_view text,
                    std::string_view more = "") {
  return fmt::format(
      R"(<text x="{}" y="{}" font-family="sans-serif" font-size="{}" text-anchor="middle" fill="{}"{}>{}</text>)",
      x, y, size, fill, more, escape_markup(text));
}

/// A line that is set smaller, and then cut, until it fits the width.
std::string line_at(int width, int y, int size, std::string_view text, std::string_view more = "") {
  constexpr std::size_t longest = 80;
  const std::size_t length = std::clamp<std::size_t>(display_width(printable(text)), 1, longest);
  const int fitting_size = width * 8 / (5 * static_cast<int>(length));
  return text_at(width / 2, y, std::min(size, fitting_size), colour::ink, fit(text, length), more);
}

/// A piece's place among those that share its cell.
struct Stacking {
  int place = 0;
  int count = 1;
};
std::vector<Stacking> stackings_of(const Picture& picture) {
  std::vector<int> counts(picture.cells.size());
  std::vector<Stacking> stackings(picture.pieces.size());
  for (std::size_t n = 0; n < stackings.size(); ++n)
    stackings[n].place = counts[picture.pieces[n].cell]++;
  for (std::size_t n = 0; n < stackings.size(); ++n)
    stackings[n].count = counts[picture.pieces[n].cell];
  return stackings;
}

/// Draws the layers of a picture. From the bottom they are the ground, marks, labels, pieces
/// and drawings.
class SvgPainter {
 public:
  SvgPainter(const Picture& picture, bool flipped) : picture_(picture), flipped_(flipped) {
    const int frame = frame_width();
    width_ = is_grid() ? picture.width * square + 2 * frame : network_side;
    height_ = is_grid() ? picture.height * square + 2 * frame : network_side;
    const auto trays =
        static_cast<int>(std::ranges::count(picture.cells, Ground::tray, &Picture::Cell::ground));
    tray_width_ = (width_ - tray_gap) / std::max(trays, 1) - tray_gap;
    int tray = 0;
    for (const Picture::Cell& cell : picture.cells) {
      constexpr int span = network_side - 2 * network_margin;
      Point centre = is_grid() ? Point{frame + cell.x * square + square / 2,
                                       frame + cell.y * square + square / 2}
                               : Point{network_margin + cell.x * span / picture.width,
                                       network_margin + cell.y * span / picture.height};
      if (flipped) centre = {width_ - centre.x, height_ - centre.y};
      if (cell.ground == Ground::tray)
        centre = {tray_gap + tray++ * (tray_width_ + tray_gap) + tray_width_ / 2,
                  height_ + tray_height / 2};
      centres_.push_back(centre);
    }
    if (trays > 0) height_ += tray_height + tray_gap;
  }

  std::string cell_shape(std::size_t cell, std::string_view paint) const {
    const auto [x, y] = centres_[cell];
    const auto box = [&, x = x, y = y](int width, int height, int rounding) {
      return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" {}/>)",
                         x - width / 2, y - height / 2, width, height, rounding, paint);
    };
    const Ground ground = picture_.cells[cell].ground;
    if (ground == Ground::tray) return box(tray_width_, tray_height, 14);
    if (is_grid()) return box(square, square, 0);
    return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" {}/>)", x, y,
                       ground == Ground::junction ? 46 : 38, paint);
  }

  std::string ground() const {
    if (is_lined()) return lines();
    std::string svg = fmt::format(R"(<rect width="{}" height="{}" rx="12" fill="{}"/>)", width_,
                                  height_, is_grid() ? colour::frame : colour::light);
    for (const Picture::Route& route : picture_.routes) {
      svg += fmt::format(R"(<path d="M{} {}L{} {}" stroke="{}" stroke-width="6"/>)",
                         centres_[route.from].x, centres_[route.from].y, centres_[route.to].x,
                         centres_[route.to].y, colour::dark);
    }
    for (std::size_t cell = 0; cell < centres_.size(); ++cell) {
      const Ground ground = picture_.cells[cell].ground;
      if (ground == Ground::light || ground == Ground::dark) {
        svg += cell_shape(cell, fmt::format(R"(fill="{}" shape-rendering="crispEdges")",
                                            ground == Ground::dark ? colour::dark : colour::light));
      } else if (ground == Ground::baize) {
        svg += cell_shape(cell, fmt::format(R"(fill="{}" stroke="{}" stroke-width="3")",
                                            colour::baize, colour::ink));
      } else {
        const bool is_junction = ground == Ground::junction;
        svg += cell_shape(
            cell, fmt::format(R"(fill="{}" stroke="{}" stroke-width="{}")", colour::paper,
                              is_junction ? colour::frame : colour::dark, is_junction ? 7 : 4));
      }
    }
    return svg;
  }

  std::string lines() const {
    const int first = frame_width() + square / 2;
    const int last = width_ - first;
    std::string path;
    for (int at = first; at <= last; at += square)
      path += fmt::format("M{0} {1}H{2}M{1} {0}V{2}", first, at, last);
    std::string svg = fmt::format(
        R"(<rect width="{}" height="{}" rx="12" fill="{}"/><path d="{}" stroke="{}" stroke-width="3" stroke-linecap="square"/>)",
        width_, height_, colour::wood, path, colour::ink);
    for (std::size_t cell = 0; cell < centres_.size(); ++cell) {
      if (picture_.cells[cell].ground == Ground::star_point)
        svg += fmt::format(R"(<circle cx="{}" cy="{}" r="10" fill="{}"/>)", centres_[cell].x,
                           centres_[cell].y, colour::ink);
    }
    return svg;
  }

  /// A stone would hide a mark beneath it, so there the mark goes on top.
  [[nodiscard]] bool is_lined() const { return is_grid() && picture_.numbers_rows; }

  std::string mark(std::size_t cell) const {
    if (is_lined())
      return fmt::format(R"(<circle cx="{}" cy="{}" r="17" fill="{}"/>)", centres_[cell].x,
                         centres_[cell].y, colour::of_drawing('R'));
    return cell_shape(cell, fmt::format(R"(fill="{}" fill-opacity="{}")", colour::mark,
                                        is_grid() ? ".55" : ".85"));
  }

  std::string cell_label(std::size_t cell) const {
    const auto [x, y] = centres_[cell];
    const Picture::Cell& labelled = picture_.cells[cell];
    if (labelled.ground == Ground::tray)
      return text_at(x, y - tray_height / 2 + 22, 19, colour::frame, labelled.name);
    if (is_grid()) return text_at(x - 37, y - 33, 17, colour::ink, labelled.name);
    // A rim in the colour of the board keeps the name clear of the routes that pass under it.
    const int below = y + (labelled.ground == Ground::junction ? 68 : 57);
    const std::string rim =
        fmt::format(R"( stroke="{}" stroke-width="8" stroke-linejoin="round")", colour::light);
    return text_at(x, below, 17, colour::light, labelled.name, rim) +
           text_at(x, below, 17, colour::frame, labelled.name);
  }

  std::string edge_labels() const {
    const int frame = frame_width();
    const int size = frame * 3 / 5;
    const std::string_view ink = is_lined() ? colour::frame : colour::light;
    const auto along = [&](int place, int length) {
      const int offset = frame + place * square + square / 2;
      return flipped_ ? length - offset : offset;
    };
    std::string svg;
    for (std::size_t n = 0; n < picture_.column_labels.size(); ++n) {
      svg += text_at(along(static_cast<int>(n), width_), height_ - size / 2, size, ink,
                     picture_.column_labels.substr(n, 1));
    }
    for (int y = 0; y < picture_.height && !picture_.row_label(y).empty(); ++y)
      svg += text_at(frame / 2, along(y, height_) + size * 3 / 8, size, ink, picture_.row_label(y));
    return svg;
  }

  std::string labels() const {
    std::string svg = edge_labels();
    for (std::size_t cell = 0; cell < centres_.size(); ++cell) {
      if (picture_.cells[cell].labelled) svg += cell_label(cell);
    }
    return svg;
  }

  std::string piece(const Picture::Piece& piece, Stacking stacking, std::string_view id) const {
    auto [x, y] = centres_[piece.cell];
    int size = is_grid() ? square : 74;
    if (picture_.cells[piece.cell].ground == Ground::tray) {
      size = std::min(64, (tray_width_ - 16) / stacking.count);
      x += (2 * stacking.place + 1 - stacking.count) * size / 2;
      y += 12;
    } else if (stacking.count > 1) {
      // Two to a row, with an odd one in the middle.
      size = 50;
      const bool is_alone = stacking.place == stacking.count - 1 && stacking.count % 2 == 1;
      x += is_alone ? 0 : (stacking.place % 2 * 2 - 1) * 20;
      y += (stacking.place / 2 * 2 + 1 - (stacking.count + 1) / 2) * 19;
    }
    std::string svg =
        fmt::format(R"svg(<use xlink:href="#{}" transform="translate({} {}) scale({})"/>)svg", id,
                    x - size / 2, y - size / 2, size / 100.0);
    if (!piece.frozen) return svg;
    return svg +
           fmt::format(
               R"svg(<g transform="translate({} {})" stroke-linecap="round"><rect x="-46" y="-46" width="92" height="92" rx="10" )svg"
               R"svg(fill="{ice}" fill-opacity=".25" stroke="{ice}" stroke-width="5"/><circle cx="31" cy="-31" r="16" fill="{ice}"/>)svg"
               R"svg(<path d="M31-42v22M21.5-36.5l19 11M21.5-25.5l19-11" stroke="#fff" stroke-width="3"/></g>)svg",
               x, y, fmt::arg("ice", colour::ice));
  }

  std::string drawing(const Picture::Drawing& drawing) const {
    const auto [x, y] = centres_[drawing.from];
    const std::string_view ink = colour::of_drawing(drawing.colour);
    if (!drawing.label.empty()) {
      const int size = display_width(printable(drawing.label)) > 2 ? 40 : 62;
      return text_at(
          x, y + size * 3 / 8, size, ink, drawing.label,
          R"( font-weight="bold" stroke="#fff" stroke-width="14" stroke-linejoin="round" paint-order="stroke")");
    }
    if (!drawing.is_arrow())
      return fmt::format(
          R"(<circle class="mark" cx="{}" cy="{}" r="45" fill="none" stroke="{}" stroke-width="8" opacity=".8"/>)",
          x, y, ink);
    const int across = centres_[drawing.to].x - x;
    const int down = centres_[drawing.to].y - y;
    return fmt::format(
        R"svg(<path class="arrow" transform="translate({} {}) rotate({:.1f})" d="M20-8H{:.0f}v-16l40 24l-40 24v-16H20z" fill="{}" opacity=".8"/>)svg",
        x, y, std::atan2(down, across) * 180 / std::numbers::pi, std::hypot(across, down) - 50,
        ink);
  }

  static std::string silhouette_definition(const Picture::Piece& piece, std::string_view id) {
    return fmt::format(
        R"(<g id="{}" stroke-linejoin="round" stroke-linecap="round"><path d="{}" fill="{}" stroke="{}" stroke-width="3.5"/>)"
        R"(<path d="{}" fill="none" stroke="{}" stroke-width="{}"/></g>)",
        id, piece.silhouette->outline, piece.dark ? "#3b342e" : colour::paper, colour::ink,
        piece.silhouette->detail, piece.dark ? colour::light : colour::ink,
        piece.silhouette->detail_width);
  }

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }

 private:
  struct Point {
    int x = 0;
    int y = 0;
  };
  [[nodiscard]] bool is_grid() const { return picture_.layout == Picture::Layout::grid; }
  [[nodiscard]] int frame_width() const { return is_lined() ? 70 : 40; }

  const Picture& picture_;
  bool flipped_;
  int width_ = 0;
  int height_ = 0;
  int tray_width_ = 0;
  std::vector<Point> centres_;  ///< Of each cell.
};

}  // namespace

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    const bool is_special = c == '<' || c == '>' || c == '&' || c == '"' || c == '\'';
    escaped += is_special ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return escaped;
}

std::string svg_document(const Picture& picture, std::string_view heading, std::string_view caption,
                         bool flipped) {
  constexpr int margin = 20;
  constexpr int line_height = 64;
  const SvgPainter painter(picture, flipped);
  const int width = painter.width() + 2 * margin;
  const int height = painter.height() + 2 * line_height;

  std::string board = painter.ground();
  std::string marks;
  for (std::size_t cell = 0; cell < picture.cells.size(); ++cell) {
    if (picture.cells[cell].marked) marks += painter.mark(cell);
  }
  if (!painter.is_lined()) board += marks;
  board += painter.labels();
  std::map<std::string, std::string> definitions;
  const std::vector<Stacking> stackings = stackings_of(picture);
  for (std::size_t n = 0; n < picture.pieces.size(); ++n) {
    const Picture::Piece& piece = picture.pieces[n];
    // Named for all that decides its look, since pictures may be pasted into one page.
    const std::string id = fmt::format("{}-{}-{}", piece.dark ? "dark" : "light",
                                       piece.silhouette->name, piece.letter);
    definitions.try_emplace(id, SvgPainter::silhouette_definition(piece, id));
    board += painter.piece(piece, stackings[n], id);
  }
  if (painter.is_lined()) board += marks;
  for (const Picture::Drawing& drawing : picture.drawings) board += painter.drawing(drawing);

  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 {} {}" width="{}" height="{}" role="img">)"
      "\n<title>{}. {}</title>\n<defs>",
      width, height, width / 2, height / 2, escape_markup(heading), escape_markup(caption));
  for (const auto& [id, definition] : definitions) svg += definition;
  svg += fmt::format("</defs>\n<rect width=\"{}\" height=\"{}\" fill=\"#fff\"/>\n", width, height);
  svg += line_at(width, 43, 30, heading, R"( font-weight="bold")");
  svg += fmt::format("\n<g transform=\"translate({} {})\">{}</g>\n", margin, line_height, board);
  return svg + line_at(width, height - 22, 26, caption) + "\n</svg>\n";
}

}  // namespace boardlog
