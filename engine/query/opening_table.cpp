#include "engine/query/opening_table.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/logs/log_reader.hpp"
#include "engine/logs/validate.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/lines.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

using Cells = std::vector<std::string>;

struct TableHeading {
  char separator = '\t';
  std::size_t width = 0;
  std::array<std::size_t, 3> columns{};  ///< Of `eco`, `name` and `pgn`.
};

/// Takes a cell that is in quotes as a whole, where "" stands for a quote.
std::optional<std::string> take_quoted_cell(std::string_view& text, char separator) {
  std::string_view rest = text;
  if (!skip(rest, "\"")) return std::nullopt;
  std::string cell;
  do {
    if (!contains(rest, '"')) return std::nullopt;
    cell.append(take_until(rest, '"')) += '"';
  } while (skip(rest, "\""));
  cell.pop_back();
  take_while(rest, [](char c) { return c == ' '; });
  if (!rest.empty() && rest[0] != separator && !is_line_end(rest[0])) return std::nullopt;
  text = rest;
  return cell;
}

/// Takes a row and its line end. Empty cells at its end are left out.
Cells take_cells(std::string_view& text, char separator) {
  Cells cells;
  do {
    while (blank_length(text) > 0 && text[0] != separator && !is_line_end(text[0]))
      text.remove_prefix(blank_length(text));
    auto cell = take_quoted_cell(text, separator);
    if (!cell) cell = take_while(text, [&](char c) { return c != separator && !is_line_end(c); });
    while (cell->ends_with("\u00A0")) cell->resize(cell->size() - 2);
    cells.push_back(single_spaced(*cell));
  } while (skip(text, {&separator, 1}));
  take_line(text);
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

std::optional<TableHeading> heading_of(const Cells& cells, char separator) {
  constexpr std::array names{"eco", "name", "pgn"};
  TableHeading heading{separator, cells.size()};
  for (std::size_t n = 0; n < names.size(); ++n) {
    const auto cell = std::ranges::find_if(
        cells, [&](const std::string& own) { return equal_ignoring_case(own, names[n]); });
    if (cell == cells.end()) return std::nullopt;
    heading.columns[n] = static_cast<std::size_t>(cell - cells.begin());
  }
  return heading;
}

/// Takes the titles and the heading.
std::optional<TableHeading> take_heading(std::string_view& text) {
  constexpr int most_titles = 100;
  for (int titles = 0; titles <= most_titles && !text.empty();) {
    const std::string_view line = take_line(text);
    if (!skip_blanks(line).empty()) ++titles;
    for (const char separator : {'\t', ',', ';'}) {
      std::string_view row = line;
      if (const auto heading = heading_of(take_cells(row, separator), separator)) return heading;
    }
  }
  return std::nullopt;
}

Result<Position> play_row(const std::string& file, std::uint64_t line, const TableHeading& heading,
                          const Cells& cells) {
  WrittenGame game;
  if (!LogReader(source_of(cells[heading.columns[2]])).next(game))
    game.fail({"no moves", "the row has no moves"});
  if (heading.separator != '\t' && cells.size() > heading.width) {
    game.fault =
        Fault{"too many cells", fmt::format("the row has more cells than the heading; put quotes "
                                            "around a name that holds \"{}\"",
                                            heading.separator)};
  }
  game.line = line;
  Record record;
  const auto fault = validate(game, record).fault;
  if (!fault) return record.final_position();
  // A row is no game, and its line names it.
  Refusal refusal = refusal_of(file, game, *fault);
  refusal.message = fmt::format("{}:{}: {}", printable(file), line, reason_of(game, *fault));
  refusal.facts.game = {};
  return tl::unexpected(refusal);
}

}  // namespace

bool is_opening_table(std::string_view text) { return take_heading(text).has_value(); }

Result<void> read_opening_table(const std::string& file, std::string_view text,
                                const OpeningRowVisitor& visit) {
  std::string_view rest = text;
  TableHeading heading = take_heading(rest).value();
  bool has_rows = false;
  for (std::uint64_t line = 1; !rest.empty();) {
    line += count_line_ends(text.substr(0, text.size() - rest.size()));
    text = rest;
    Cells cells = take_cells(rest, heading.separator);
    // Tables that were joined repeat their heading.
    const auto next_heading = heading_of(cells, heading.separator);
    heading = next_heading.value_or(heading);
    if (cells.empty() || next_heading) continue;
    cells.resize(std::max(cells.size(), heading.width));
    const auto last = play_row(file, line, heading, cells);
    if (!last) return tl::unexpected(last.error());
    visit(*last, cells[heading.columns[0]], cells[heading.columns[1]]);
    has_rows = true;
  }
  if (has_rows) return {};
  return tl::unexpected(in_file(file, {"the table of openings has no rows", Code::no_game_found}));
}

}  // namespace boardlog
