#include "cli/views/mending_report.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "cli/system/console.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

std::string text_of(const Edit& edit) {
  const std::string was = excerpt(edit.was.value_or(""));
  if (!edit.now) return fmt::format("drop move {} \"{}\"", edit.move_number(), was);
  if (!edit.was) return fmt::format("insert {} before move {}", *edit.now, edit.move_number());
  return fmt::format("move {} \"{}\" is {}", edit.move_number(), was, *edit.now);
}

/// One letter where it is certain, "?" where anything fits, and otherwise the choices.
std::string square_text(const Possibilities& square) {
  const std::string& contents = square.contents;
  if (contents.size() == 1) return styled(fmt::format("{:>2} {:<6}", square.square, contents), "1");
  const std::string choices = square.is_free ? "?" : "(" + contents + ")";
  return styled(fmt::format("{:>2} {:<6}", square.square, choices), "2");
}

}  // namespace

std::string text_of(const Recovery& recovery) {
  const Picture picture = recovery.start.draw();
  std::vector<std::string> rows(static_cast<std::size_t>(picture.height));
  std::size_t certain = 0;
  for (const Picture::Cell& cell : picture.cells) {
    const auto square = std::ranges::find(recovery.squares, cell.name, &Possibilities::square);
    std::string& row = rows[static_cast<std::size_t>(cell.y)];
    if (square == recovery.squares.end()) {
      row += "     ";
    } else {
      row += square_text(*square);
      if (square->contents.size() == 1) ++certain;
    }
  }
  std::string text = fmt::format("The start, of which {} of {} squares are certain:\n\n", certain,
                                 recovery.squares.size());
  for (const std::string& row : rows) text.append(row, 0, row.find_last_not_of(' ') + 1) += '\n';
  return text + fmt::format(
                    "\nA bare letter is certain; (letters) are the choices; ? could be anything.\n"
                    "{}; . is empty.\nOne such start: {}\n",
                    picture.legend, recovery.start.fen());
}

std::string text_of(const Repair& found) {
  if (!found.is_offered) return "  Records of this game are not mended; correct it by hand.\n";
  std::string text;
  int place = 0;
  for (const Reading& reading : found.readings) {
    // Never 100%: the true game may be one that the search does not reach.
    const auto percent = std::min(std::lround(100 * reading.share), 99L);
    text +=
        fmt::format("  {}. {:>4}  ", ++place, percent == 0 ? "<1%" : fmt::format("{}%", percent));
    for (const Edit& edit : reading.edits)
      text += (&edit == reading.edits.data() ? "" : "; ") + text_of(edit);
    text += fmt::format("\n           ends at {}\n", reading.record.final_position().fen());
  }
  if (found.readings.empty()) {
    text += "  No reading was found.\n";
  } else {
    text +=
        found.readings.front().tied
            ? "  Several readings are about equally good: the record does not tell them apart.\n"
            : "  The first is the likeliest reading that was found; it is not certain.\n";
  }
  if (!found.complete)
    text += "  The search was cut short at its limit, so a better reading may exist.\n";
  return text;
}

}  // namespace boardlog::cli
