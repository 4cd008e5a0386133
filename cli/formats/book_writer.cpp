#include "cli/formats/book_writer.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "cli/formats/web_files.hpp"
#include "engine/drawing/svg.hpp"
#include "engine/model/commands.hpp"
#include "engine/model/drawings.hpp"
#include "engine/model/glyphs.hpp"
#include "engine/query/header.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::cli {
namespace {

constexpr std::string_view book_style = R"(
@page { margin: 16mm 14mm; }
html { color-scheme: light; background: #fff; color: #111; }
body { font: 10.5pt/1.38 Georgia, "DejaVu Serif", serif; max-width: 182mm; margin: 0 auto; overflow-wrap: anywhere; }
@media screen { body { padding: 8mm 4mm; } }
article { margin-bottom: 9mm; }
header { border-bottom: 1px solid #111; margin-bottom: 3mm; break-inside: avoid; break-after: avoid; }
h2 { font-size: 13pt; margin: 0; }
header p { font-size: 8.5pt; color: #444; }
header span { display: inline-block; margin-right: 1em; }
.play { columns: 78mm; column-gap: 8mm; }
p { margin: 0 0 1.2mm; orphans: 2; widows: 2; }
b { font-weight: 400; white-space: nowrap; font-family: "DejaVu Sans", Verdana, sans-serif; font-size: 90%; }
.play > p > b { font-weight: 700; }
.line { margin: 0 0 1.6mm 1mm; padding-left: 2.5mm; border-left: 1.5px solid #999; font-size: 9.5pt; }
figure { margin: 1mm auto 2.5mm; width: 60mm; max-width: 100%; break-inside: avoid; text-align: center; }
.line figure { width: 48mm; }
svg { display: block; width: 100%; height: auto; margin: -5% 0 -6%; }
figure.wide { width: 80mm; }
.wide svg { margin: -2% 0; }
svg > text, svg > rect { display: none; }
figcaption { font-size: 8.5pt; font-style: italic; }
)";

std::string with_breaks(std::string_view text) {
  std::string markup = escape_markup(take_until(text, '\n'));
  while (!text.empty()) markup.append("<br>").append(escape_markup(take_until(text, '\n')));
  return markup;
}

/// Programs differ in how they ask: by one of three glyphs, or by "[#]" in a comment.
bool asks_for_diagram(const Annotation& annotation) {
  return annotation.kind == Annotation::Kind::glyph
             ? is_one_of(annotation.text, std::array{"201", "220", "221"})
             : contains(annotation.text, "[#]");
}

bool opens_line(const Annotation& annotation) {
  return annotation.kind == Annotation::Kind::variation;
}

class ChapterWriter {
 public:
  explicit ChapterWriter(const Record& record)
      : record_(record),
        tree_(record),
        is_flipped_(equal_ignoring_case(record.tags["Orientation"], "black")) {}

  std::string write() && {
    write_heading();
    html_ += "<div class=\"play\">\n";
    write_line(LineId::main, {}, 0);
    if (record_.flaw)
      add_text(escape_markup(fmt::format("Stopped at {}. The record goes on: {}",
                                         record_.flaw->reason, record_.flaw->rest)));
    if (const std::string_view result = result_of(record_); is_informative(result) && result != "*")
      add_text(fmt::format("<b>{}</b>", escape_markup(result)));
    end_paragraph();
    return std::move(html_) + "</div></article>\n";
  }

 private:
  /// So many single moves can be followed without a board: to where lines part, to a variation's
  /// end, and to a comment.
  static constexpr std::size_t most_to_branch = 5;
  static constexpr std::size_t most_to_end = 9;
  static constexpr std::size_t most_to_comment = 19;
  /// Deeper variations stand in brackets, since the column has no more room to indent them.
  static constexpr std::size_t most_indents = 8;

  /// Where a reader stands in a line.
  struct Place {
    std::size_t unseen = 0;  ///< The moves since the last diagram.
    std::string caption = "The start";
    std::optional<Move> last_move = {};
  };

  void write_heading() {
    html_ += fmt::format("<article><header><h2>{}</h2><p>", escape_markup(title_of(record_)));
    for (const Tag tag : record_.tags) {
      if (is_informative(tag.value) && tag.value != "*" &&
          !is_one_of(tag.key, std::array{"FEN", "SetUp"}))
        html_ += fmt::format("<span><i>{}</i> {}</span> ", escape_markup(tag.key),
                             escape_markup(tag.value));
    }
    html_ += "</p></header>\n";
  }

  void add_text(std::string_view markup) {
    html_.append(std::exchange(is_in_paragraph_, true) ? " " : "<p>").append(markup);
    needs_number_ = true;
  }

  void end_paragraph() {
    if (std::exchange(is_in_paragraph_, false)) html_ += "</p>\n";
    needs_number_ = true;
  }

  /// Shows the position if the annotations ask for that, or it `is_due`.
  [[gnu::noinline]] void offer_diagram(const Position& position,
                                       std::span<const Annotation> annotations, bool is_due,
                                       Place& place) {
    const auto may_draw = [](const Annotation& each) { return contains(each.text, "[%c"); };
    is_due = is_due || std::ranges::any_of(annotations, asks_for_diagram);
    if (!is_due && std::ranges::none_of(annotations, may_draw)) return;
    Picture picture = position.draw(place.last_move);
    picture.drawings = drawings_in(annotations, picture);
    if (!is_due && picture.drawings.empty()) return;
    end_paragraph();
    constexpr int widest_usual_board = 10;
    const bool is_wide =
        picture.layout == Picture::Layout::grid && picture.width > widest_usual_board;
    html_ += fmt::format("<figure{}>{}<figcaption>{}</figcaption></figure>\n",
                         is_wide ? " class=\"wide\"" : "",
                         svg_document(picture, place.caption, picture.status, is_flipped_),
                         escape_markup(place.caption));
    place.unseen = 0;
  }

  static std::string words_in(std::span<const Annotation> annotations) {
    std::string words;
    for (const Annotation& annotation : annotations) {
      if (annotation.kind != Annotation::Kind::comment) continue;
      std::string own = without_commands(annotation.text);
      if (const auto mark = own.find("[#]"); mark != std::string::npos) own.erase(mark, 3);
      if (!trim(own).empty()) words.append(words.empty() ? "" : " ").append(trim(own));
    }
    return words;
  }

  static std::string signs_in(std::span<const Annotation> annotations) {
    std::string signs;
    for (const Annotation& annotation : annotations) {
      if (annotation.kind != Annotation::Kind::glyph || asks_for_diagram(annotation)) continue;
      const std::string sign = glyph_sign(annotation.text);
      signs += contains("!?", sign.front()) && signs.empty() ? sign : ' ' + sign;
    }
    return signs;
  }

  /// Not inlined, so that variations within one another take little of the stack.
  [[gnu::noinline]] void write_move(const MoveTree::Step& step, bool is_last, Place& place) {
    const std::vector<Annotation>& annotations = step.node.annotations;
    const std::string label = move_label(tree_.start(), step.address.move - 1) + ' ';
    const std::string played = step.played() + signs_in(annotations);
    const bool has_number = needs_number_ || !label.ends_with("... ");
    add_text(fmt::format("<b>{}</b>", escape_markup(has_number ? label + played : played)));
    needs_number_ = false;
    place = {place.unseen + 1, "After " + label + played, step.node.move};
    const std::string words = words_in(annotations);
    if (!words.empty()) add_text(with_breaks(words));
    const bool ends_far =
        is_last && (step.address.line == LineId::main || place.unseen > most_to_end);
    offer_diagram(step.after, annotations,
                  ends_far || (!words.empty() && place.unseen > most_to_comment), place);
  }

  void write_variation(LineId id, const Place& place, std::size_t depth) {
    if (depth > most_indents) {
      add_text("(");
      write_line(id, place, depth);
      return add_text(")");
    }
    end_paragraph();
    html_ += "<div class=\"line\">";
    write_line(id, place, depth);
    end_paragraph();
    html_ += "</div>\n";
  }

  void write_line(LineId id, Place place, std::size_t depth) {
    const MoveTree::Line& line = tree_.line(id);
    if (id == LineId::main && record_.start_is_inferred)
      place.caption += ", as inferred from the moves";
    offer_diagram(line.start, line.preface,
                  id == LineId::main && (!record_.has_normal_start() || line.nodes.empty()), place);
    if (const std::string words = words_in(line.preface) + signs_in(line.preface); !words.empty())
      add_text(with_breaks(words));
    tree_.for_each_step(id, [&](const MoveTree::Step& step) {
      const std::vector<Annotation>& annotations = step.node.annotations;
      if (place.unseen > most_to_branch && std::ranges::any_of(annotations, opens_line))
        offer_diagram(step.before, {}, true, place);
      const Place before = place;
      write_move(step, &step.node == &line.nodes.back(), place);
      for (const Annotation& annotation : annotations) {
        if (opens_line(annotation)) write_variation(annotation.line, before, depth + 1);
      }
    });
  }

  const Record& record_;
  MoveTree tree_;
  bool is_flipped_;
  bool is_in_paragraph_ = false;
  bool needs_number_ = true;
  std::string html_;
};

}  // namespace

std::string book_beginning() {
  return fmt::format(
      R"({}<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<style>{}</style>
</head>
<body>
)",
      document_head, book_style);
}

std::string book_chapter(const Record& record) { return ChapterWriter(record).write(); }

}  // namespace boardlog::cli
