#include "cli/views/figure_columns.hpp"

#include <cmath>

#include <fmt/core.h>

#include "cli/system/console.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

constexpr std::string_view rating_title = "  Elo of both";

/// The wins, draws, losses and other games of the player, or else of the first side.
std::array<std::int64_t, 4> parts_of(const Figures& figures) {
  if (!figures.is_personal()) return figures.shares();
  const auto [won, drawn, lost] = figures.player.fates;
  return {won, drawn, lost, figures.games() - figures.finished()};
}

std::string rating_text(std::optional<int> rating) { return rating ? std::to_string(*rating) : ""; }

Cell rating_cell(std::optional<int> rating) { return rating ? Cell(*rating) : Cell(); }

}  // namespace

FigureColumns::FigureColumns(std::string_view whose_score, const Figures& sample)
    : score_title_(whose_score.empty() ? "  Score"
                                       : fmt::format("  {}'s score", excerpt(whose_score))),
      is_personal_(sample.is_personal()) {}

std::string FigureColumns::titles(std::string_view first_wins, std::string_view second_wins) const {
  if (is_personal_)
    return fmt::format("{:>10}{:>7}{:>7}{:>7}{}  Own Elo  Opponents  Performance", "Games", "Won",
                       "Drawn", "Lost", score_title_);
  return fmt::format("{:>10}{:>7}{:>7}{:>7}{:>7}{}{}", "Games", first_wins, "Draw", second_wins,
                     "Other", score_title_, rating_title);
}

std::string FigureColumns::cells(const Figures& figures) const {
  std::string row = fmt::format("{:>10}", with_commas(static_cast<std::uint64_t>(figures.games())));
  const auto score = figures.score();
  const std::string score_cell =
      fmt::format("{:>{}}", score ? fmt::format("{}%", std::lround(100 * *score)) : "",
                  display_width(score_title_));
  if (is_personal_) {
    const PlayerFigures& player = figures.player;
    for (const std::int64_t games : player.fates)
      row += fmt::format(" {:>6}", with_commas(static_cast<std::uint64_t>(games)));
    return fmt::format("{}{}{:>9}{:>11}{:>13}", row, score_cell, rating_text(player.own.mean()),
                       rating_text(player.opponents.mean()), rating_text(player.performance()));
  }
  for (const std::int64_t games : figures.shares())
    row += fmt::format("{:>6}%", (200 * games + figures.games()) / (2 * figures.games()));
  return fmt::format("{}{}{:>{}}", row, score_cell, rating_text(figures.elo()),
                     rating_title.size());
}

std::string FigureColumns::bar(const Figures& figures, std::int64_t width) {
  if (!output_is_terminal()) return "";
  constexpr std::array blocks{"█", "▒", "░", "·"};
  constexpr std::array styles{"32", "33", "31", "2"};
  std::string bar = "  ";
  std::int64_t games = 0;
  std::int64_t drawn = 0;
  for (std::size_t share = 0; share < blocks.size(); ++share) {
    games += parts_of(figures)[share];
    std::string part;
    for (; drawn < (2 * games * width + figures.games()) / (2 * figures.games()); ++drawn)
      part += blocks[share];
    bar += styled(part, styles[share]);
  }
  return bar.append(static_cast<std::size_t>(bar_width - drawn), ' ');
}

std::string figure_titles(bool is_personal) {
  return fmt::format("games,1-0,1/2-1/2,0-1,*,score,elo,score_of{}",
                     is_personal ? ",won,drawn,lost,own_elo,opponent_elo,performance" : "");
}

std::vector<Cell> figure_cells(const Figures& figures, const std::string& score_of) {
  const auto [first, draws, second, other] = figures.shares();
  const auto score = figures.score();
  std::vector<Cell> cells{figures.games(),
                          first,
                          draws,
                          second,
                          other,
                          score ? Cell(*score) : Cell(),
                          rating_cell(figures.elo()),
                          score_of};
  if (!figures.is_personal()) return cells;
  const PlayerFigures& player = figures.player;
  cells.insert(cells.end(), player.fates.begin(), player.fates.end());
  for (const auto rating : {player.own.mean(), player.opponents.mean(), player.performance()})
    cells.push_back(rating_cell(rating));
  return cells;
}

}  // namespace boardlog::cli
