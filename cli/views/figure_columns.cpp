#include "cli/views/figure_columns.hpp"

#include <cmath>

#include <fmt/core.h>

#include "cli/system/console.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

constexpr std::string_view rating_title = "  Elo of both";

}  // namespace

FigureColumns::FigureColumns(std::string_view whose_score)
    : score_title_(fmt::format("  {}'s score", excerpt(whose_score))) {}

std::string FigureColumns::titles(std::string_view first_wins, std::string_view second_wins) const {
  return fmt::format("{:>10}{:>7}{:>7}{:>7}{:>7}{}{}", "Games", first_wins, "Draw", second_wins,
                     "Other", score_title_, rating_title);
}

std::string FigureColumns::cells(const Figures& figures) const {
  std::string row = fmt::format("{:>10}", with_commas(static_cast<std::uint64_t>(figures.games())));
  for (const std::int64_t games : figures.shares())
    row += fmt::format("{:>6}%", (200 * games + figures.games()) / (2 * figures.games()));
  const auto score = figures.score();
  const auto elo = figures.elo();
  return row + fmt::format("{:>{}}{:>{}}",
                           score ? fmt::format("{}%", std::lround(100 * *score)) : "",
                           display_width(score_title_), elo ? std::to_string(*elo) : "",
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
    games += figures.shares()[share];
    std::string part;
    for (; drawn < (2 * games * width + figures.games()) / (2 * figures.games()); ++drawn)
      part += blocks[share];
    bar += styled(part, styles[share]);
  }
  return bar.append(static_cast<std::size_t>(bar_width - drawn), ' ');
}

}  // namespace boardlog::cli
