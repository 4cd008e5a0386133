#include "cli/terminal/figure_tables.hpp"

#include <cmath>

#include <fmt/core.h>

#include "cli/app/columns.hpp"
#include "cli/terminal/console.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

constexpr std::int64_t bar_width = 20;

/// The results side by side, in `width` of the bar's columns.
std::string bar_of(const Figures& figures, std::int64_t width) {
  if (!output_is_terminal()) return "";
  constexpr std::array blocks{"█", "▒", "░", "·"};
  constexpr std::array styles{"32", "33", "31", "2"};
  std::string bar = "  ";
  std::int64_t games = 0;
  std::int64_t drawn = 0;
  for (std::size_t outcome = 0; outcome < blocks.size(); ++outcome) {
    games += figures.shares()[outcome];
    std::string part;
    for (; drawn < (2 * games * width + figures.games()) / (2 * figures.games()); ++drawn)
      part += blocks[outcome];
    bar += styled(part, styles[outcome]);
  }
  return bar.append(static_cast<std::size_t>(bar_width - drawn), ' ');
}

std::string score_title(std::string_view whose) {
  return fmt::format("  {}'s score", excerpt(whose));
}

constexpr std::string_view rating_title = "  Elo of both";

std::string figure_titles(std::string_view first_wins, std::string_view second_wins,
                          std::string_view whose) {
  return fmt::format("{:>10}{:>7}{:>7}{:>7}{:>7}{}{}", "Games", first_wins, "Draw", second_wins,
                     "Other", score_title(whose), rating_title);
}

std::string figure_cells(const Figures& figures, std::string_view whose) {
  std::string row = fmt::format("{:>10}", with_commas(static_cast<std::uint64_t>(figures.games())));
  for (const std::int64_t games : figures.shares())
    row += fmt::format("{:>6}%", (200 * games + figures.games()) / (2 * figures.games()));
  const auto score = figures.score();
  const auto elo = figures.elo();
  return row + fmt::format("{:>{}}{:>{}}",
                           score ? fmt::format("{}%", std::lround(100 * *score)) : "",
                           display_width(score_title(whose)), elo ? std::to_string(*elo) : "",
                           rating_title.size());
}

std::string as_line(std::string row) {
  row.resize(row.find_last_not_of(' ') + 1);
  return row += '\n';
}

std::size_t width_of_tree(const std::vector<app::NextMove>& moves) {
  std::size_t width = 0;
  for (const app::NextMove& move : moves)
    width = std::max({width, move.played.size(), 2 + width_of_tree(move.replies)});
  return width;
}

void add_tree_rows(const std::vector<app::NextMove>& moves, const Opening& before,
                   std::string_view whose, std::size_t indent, std::size_t width,
                   std::string& table) {
  for (const app::NextMove& move : moves) {
    const auto last = static_cast<int>(move.figures.last);
    table += as_line(fmt::format("{:{}}{:<{}}{}  {:<10}{}  {}", "", indent, move.played,
                                 width - indent, figure_cells(move.figures, whose),
                                 last == 0 ? "" : day_text(last), bar_of(move.figures, bar_width),
                                 move.opening == before ? "" : printable(move.opening.text())));
    add_tree_rows(move.replies, move.opening, whose, indent + 2, width, table);
  }
}

}  // namespace

std::string explore_table(const app::ExploreView& view) {
  const std::string whose = whose_score(view.asked.selection.filter);
  const auto& sides = view.line.kind().info().sides;
  const std::size_t width = std::max<std::size_t>(width_of_tree(view.moves), 8);
  std::string table = view.opening == Opening{} ? "" : printable(view.opening.text()) + '\n';
  table +=
      styled(fmt::format("{:<{}}{}  Last", "Move", width, figure_titles(sides[0], sides[1], whose)),
             "1") +
      '\n';
  add_tree_rows(view.moves, view.opening, whose, 0, width, table);
  return table;
}

std::string statistics_table(std::string_view key, std::span<const Group> groups) {
  constexpr std::size_t widest = 48;
  std::size_t width = std::min(display_width(printable(key)), widest);
  for (const Group& group : groups)
    width = std::clamp(display_width(printable(group.key)), width, widest);
  std::string table =
      styled(fit(key, width) + figure_titles("1-0", "0-1", groups[0].score_of), "1") + '\n';
  for (const Group& group : groups) {
    const std::int64_t length =
        std::max<std::int64_t>(bar_width * group.figures.games() / groups[0].figures.games(), 1);
    table += as_line(fit(group.key, width) + figure_cells(group.figures, group.score_of) +
                     bar_of(group.figures, length));
  }
  return table;
}

std::string statistics_csv(std::span<const Group> groups) {
  std::string table = "key,games,1-0,1/2-1/2,0-1,*,score,elo,score_of\n";
  for (const auto& [key, figures, whose] : groups) {
    const auto& [first, draws, second, other] = figures.shares();
    const auto score = figures.score();
    const auto elo = figures.elo();
    app::write_csv_cells(std::array<app::Cell, 9>{key, figures.games(), first, draws, second, other,
                                                  score ? app::Cell(*score) : app::Cell(),
                                                  elo ? app::Cell(*elo) : app::Cell(), whose},
                         table);
  }
  return table;
}

}  // namespace boardlog::cli
