#include "cli/terminal/viewer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/system/console.hpp"
#include "cli/views/moment.hpp"
#include "cli/views/text_board.hpp"
#include "engine/drawing/caption.hpp"
#include "engine/logs/pgn/movetext.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

constexpr std::size_t milestone_interval = 64;

void add_paragraph(std::string_view text, std::size_t columns, std::vector<std::string>& lines) {
  const std::string shown = printable(text);
  std::string_view rest = shown;
  std::string line;
  for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) {
    if (!line.empty() && display_width(line) + 1 + display_width(word) > columns)
      lines.push_back(std::exchange(line, {}));
    line.append(line.empty() ? "" : " ").append(word);
  }
  lines.push_back(line);
}

void add_wrapped(std::string_view text, std::size_t columns, std::vector<std::string>& lines) {
  constexpr std::size_t more_than_a_screen = 20'000;
  for (text = text.substr(0, more_than_a_screen); !text.empty();)
    add_paragraph(take_until(text, '\n'), columns, lines);
}

std::size_t less(std::size_t number, std::size_t taken) { return number - std::min(number, taken); }

}  // namespace

Viewer::Viewer(MoveLog log, std::size_t move)
    : log_(std::move(log)), move_(std::min(move, log_.game.record.moves.size())) {
  place_milestones();
}

void Viewer::place_milestones() {
  milestones_ = {log_.game.record.start};
  for (std::span<const Move> rest = log_.game.record.moves; rest.size() >= milestone_interval;
       rest = rest.subspan(milestone_interval)) {
    milestones_.push_back(milestones_.back().after(rest.first(milestone_interval)));
  }
}

void Viewer::update(MoveLog log) {
  const bool was_at_end = move_ == log_.game.record.moves.size();
  log_ = std::move(log);
  place_milestones();
  move_ =
      was_at_end ? log_.game.record.moves.size() : std::min(move_, log_.game.record.moves.size());
}

void Viewer::press(Key key) {
  constexpr std::size_t page = 10;
  const std::size_t length = log_.game.record.moves.size();
  if (key == Key::left || key == Key::up) move_ = less(move_, 1);
  if (key == Key::right || key == Key::down) move_ = std::min(move_ + 1, length);
  if (key == Key::page_up) move_ = less(move_, page);
  if (key == Key::page_down) move_ = std::min(move_ + page, length);
  if (key == Key::home) move_ = 0;
  if (key == Key::end) move_ = length;
}

Position Viewer::position_at(std::size_t move) const {
  const std::size_t since = move % milestone_interval;
  return milestones_[move / milestone_interval].after(
      std::span(log_.game.record.moves).subspan(move - since, since));
}

std::vector<std::string> Viewer::move_list(std::size_t rows, std::size_t columns) const {
  const Record& record = log_.game.record;
  const std::size_t first = std::min(less(move_, rows / 2 + 1), less(record.moves.size(), rows));
  std::vector<std::string> lines;
  for (std::size_t index = first; index < std::min(first + rows, record.moves.size()); ++index) {
    const bool is_present = index + 1 == move_;
    const std::string text =
        fmt::format("{}{} {}", is_present ? ">" : " ", move_label(record.start, index),
                    position_at(index).notate(record.moves[index]));
    lines.push_back(styled(fit(text, std::min(columns, text.size() + 1)), "7",
                           is_present && output_has_colour()));
  }
  return lines;
}

std::vector<std::string> Viewer::commentary(const Picture& picture, std::size_t columns) const {
  const Record& record = log_.game.record;
  std::vector<std::string> lines;
  for (const std::string& remark : remarks_on(picture)) add_wrapped(remark, columns, lines);
  add_wrapped(annotations_text(log_.tree, log_.tree.annotations_at({LineId::main, move_}),
                               GlyphStyle::signs),
              columns, lines);
  if (record.flaw && move_ == record.moves.size())
    add_wrapped("Stopped at " + record.flaw->reason, columns, lines);
  return lines;
}

std::vector<std::string> Viewer::screen(Terminal::Size size) const {
  constexpr std::size_t gap = 2;
  constexpr std::size_t narrowest_list = 6;
  const Record& record = log_.game.record;
  const Picture picture = position_at(move_).draw(record.move_before(move_));
  constexpr std::size_t rows_around_board = 5;
  const TextBoard board =
      draw_text(picture, output_has_colour(), less(size.rows, rows_around_board));
  const std::vector<std::string> below = commentary(picture, size.columns);

  std::vector<std::string> lines{
      styled(fit(heading_of(log_.game), size.columns), "1"),
      fit(fmt::format("{}. {}.", caption_of(record, move_, position_at(less(move_, 1))),
                      picture.status),
          size.columns)};
  if (size.rows > lines.size() + board.lines.size() + below.size() + 2) lines.emplace_back();
  const std::size_t list_columns = less(size.columns, board.width + gap);
  const auto list = move_list(list_columns < narrowest_list
                                  ? 0
                                  : std::min(board.lines.size(), less(size.rows, lines.size() + 1)),
                              list_columns);
  for (std::size_t row = 0; row < board.lines.size(); ++row) {
    lines.push_back(board.lines[row] +
                    (row < list.size() ? std::string(gap, ' ') + list[row] : ""));
  }
  if (size.rows > lines.size() + below.size() + 1) lines.emplace_back();
  lines.insert(lines.end(), below.begin(), below.end());
  // The keys take the last row, unless the board needs it.
  if (size.rows > board.lines.size() + 2) {
    lines.resize(size.rows - 1);
    lines.push_back(
        styled(fit("Arrows: step   PgUp PgDn: 10 moves   Home End   q: quit", size.columns), "2"));
  }
  return lines;
}

}  // namespace boardlog::cli
