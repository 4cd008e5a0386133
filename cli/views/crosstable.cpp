#include "cli/views/crosstable.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/drawing/svg.hpp"

namespace boardlog::cli {
namespace {

/// What a win is worth to the players of these games: 2 in most kinds of draughts.
int scale_of(const std::vector<Standing>& standings) {
  for (const Standing& player : standings) {
    for (const Standing::Meeting& meeting : player.meetings) {
      if (!spelling_of(Outcome::one_nil, meeting.kind).starts_with('2')) return 1;
    }
  }
  return 2;
}

std::string points_text(const Standing::Meeting& meeting, int scale) {
  if (!meeting.points) return "*";
  const int points = *meeting.points * scale;
  if (!meeting.was_played && *meeting.points % Points::win == 0) return points > 0 ? "+" : "-";
  if (points % Points::win == 0) return std::to_string(points / Points::win);
  return points == Points::win / 2 ? "½" : fmt::format("({})", in_wins(points));
}

std::vector<Cell> results_by_opponent(const Standing& player, std::size_t rank, std::size_t columns,
                                      int scale) {
  std::vector<std::string> results(columns);
  for (const Standing::Meeting& meeting : player.meetings)
    results[meeting.opponent.value_or(columns - 1)] += points_text(meeting, scale);
  if (results[rank].empty()) results[rank] = "×";
  return {results.begin(), results.end()};
}

std::vector<Cell> results_by_game(const Standing& player, int scale) {
  std::vector<Cell> results;
  results.reserve(player.meetings.size());
  for (const Standing::Meeting& meeting : player.meetings) {
    const char colour = meeting.has_white ? 'w' : 'b';
    results.emplace_back(
        (meeting.opponent ? std::to_string(*meeting.opponent + 1) + colour : "bye") +
        points_text(meeting, scale));
  }
  return results;
}

Cell tie_break_cell(const Standing& player, TieBreak tie_break, int scale) {
  switch (tie_break) {
    case TieBreak::buchholz_cut1:
      return in_wins(player.buchholz_cut1 * scale);
    case TieBreak::buchholz:
      return in_wins(player.buchholz * scale);
    case TieBreak::sonneborn_berger:
      return in_wins(player.sonneborn_berger * scale * scale, 2);
    case TieBreak::wins:
      return player.wins;
    case TieBreak::performance:
      return cell_or_null(player.performance);
    case TieBreak::direct_encounter:
      break;
  }
  return cell_or_null(or_null(player.direct_encounter));
}

bool has_a_bye(const Standing& player) {
  return std::ranges::any_of(player.meetings,
                             [](const auto& meeting) { return !meeting.opponent; });
}

}  // namespace

std::vector<std::vector<Cell>> grid_of(const Crosstable& table, Scale wanted) {
  const std::vector<Standing>& standings = table.standings;
  constexpr std::size_t most_in_a_square = 24;
  const int scale = wanted == Scale::of_the_game ? scale_of(standings) : 1;
  const bool is_square = standings.size() <= most_in_a_square;
  const std::size_t columns =
      standings.size() + (std::ranges::any_of(standings, has_a_bye) ? 1 : 0);
  std::vector<std::vector<Cell>> grid{{"rank", "name", "elo", "games", "points"}};
  for (const TieBreak tie_break : table.tie_breaks)
    grid[0].emplace_back(
        std::string(tie_break_names.at(static_cast<std::size_t>(tie_break)).acronym));
  const std::size_t first_result_column = grid[0].size();
  for (const Standing& player : standings) {
    const std::size_t rank = grid.size() - 1;
    std::vector<Cell> row{std::ssize(grid), player.name, cell_or_null(or_null(player.rating)),
                          std::ssize(player.meetings), in_wins(player.points * scale)};
    for (const TieBreak tie_break : table.tie_breaks)
      row.push_back(tie_break_cell(player, tie_break, scale));
    const auto results = is_square ? results_by_opponent(player, rank, columns, scale)
                                   : results_by_game(player, scale);
    row.insert(row.end(), results.begin(), results.end());
    while (grid[0].size() < row.size())
      grid[0].emplace_back(std::to_string(grid[0].size() - first_result_column + 1));
    grid.push_back(std::move(row));
  }
  if (is_square && columns > standings.size()) grid[0].back() = "bye";
  return grid;
}

std::string crosstable_page(const Crosstable& table) {
  std::string page = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Crosstable</title>
<style>
:root { color-scheme: light dark; font: 15px system-ui, sans-serif }
table { border-collapse: collapse; margin: 1em auto }
th, td { border: 1px solid #8886; padding: .3em .6em; text-align: center; white-space: nowrap }
td:nth-child(2) { text-align: left } td:nth-child(5) { font-weight: bold } tr:nth-child(even) { background: #8881 }
</style>
<table><caption>Crosstable</caption>
)";
  const char* element = "th";
  for (const std::vector<Cell>& row : grid_of(table, Scale::of_the_game)) {
    page += "<tr>";
    for (const Cell& cell : row)
      page += fmt::format("<{0}>{1}</{0}>", element, escape_markup(text_of(cell)));
    page += "</tr>\n";
    element = "td";
  }
  return page + "</table></html>\n";
}

}  // namespace boardlog::cli
