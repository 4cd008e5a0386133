#include "cli/app/counting.hpp"

#include <fmt/core.h>

#include "engine/drawing/svg.hpp"

namespace boardlog::app {
namespace {

constexpr std::size_t first_result_column = 6;

std::string_view points_of(const Standing::Meeting& meeting) {
  constexpr std::array<std::string_view, 3> points{"0", "½", "1"};
  return meeting.half_points ? points[static_cast<std::size_t>(*meeting.half_points)] : "*";
}

std::vector<Cell> results_by_opponent(const Standing& player, std::size_t rank,
                                      std::size_t players) {
  std::vector<std::string> results(players);
  for (const Standing::Meeting& meeting : player.meetings)
    results[meeting.opponent] += points_of(meeting);
  if (results[rank].empty()) results[rank] = "×";
  return {results.begin(), results.end()};
}

std::vector<Cell> results_by_game(const Standing& player) {
  std::vector<Cell> results;
  results.reserve(player.meetings.size());
  for (const Standing::Meeting& meeting : player.meetings)
    results.emplace_back(fmt::format("{}{}{}", meeting.opponent + 1, meeting.has_white ? 'w' : 'b',
                                     points_of(meeting)));
  return results;
}

}  // namespace

std::vector<std::vector<Cell>> grid_of(const std::vector<Standing>& standings) {
  constexpr std::size_t most_in_a_square = 24;
  std::vector<std::vector<Cell>> grid{{"rank", "name", "elo", "games", "points", "sb"}};
  for (const Standing& player : standings) {
    const std::size_t rank = grid.size() - 1;
    std::vector<Cell> row{std::ssize(grid),
                          player.name,
                          player.rating == 0 ? Cell() : Cell(player.rating),
                          std::ssize(player.meetings),
                          player.half_points / 2.0,
                          player.quarter_points_of_beaten / 4.0};
    const auto results = standings.size() <= most_in_a_square
                             ? results_by_opponent(player, rank, standings.size())
                             : results_by_game(player);
    row.insert(row.end(), results.begin(), results.end());
    while (grid[0].size() < row.size())
      grid[0].emplace_back(std::to_string(grid[0].size() - first_result_column + 1));
    grid.push_back(std::move(row));
  }
  return grid;
}

std::string crosstable_page(const std::vector<Standing>& standings) {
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
  for (const std::vector<Cell>& row : grid_of(standings)) {
    page += "<tr>";
    for (const Cell& cell : row)
      page += fmt::format("<{0}>{1}</{0}>", element, escape_markup(text_of(cell)));
    page += "</tr>\n";
    element = "td";
  }
  return page + "</table></html>\n";
}

}  // namespace boardlog::app
