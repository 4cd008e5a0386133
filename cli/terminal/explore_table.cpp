#include "cli/terminal/explore_table.hpp"

#include <fmt/core.h>

#include "cli/terminal/console.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::cli {
namespace {

std::string bar_of(const Continuation& next) {
  constexpr std::int64_t width = 28;
  constexpr std::array blocks{"█", "▒", "░", "·"};
  constexpr std::array styles{"32", "33", "31", "2"};
  std::string bar;
  std::int64_t games = 0;
  std::int64_t drawn = 0;
  for (std::size_t outcome = 0; outcome < next.outcomes.size(); ++outcome) {
    games += next.outcomes[outcome];
    std::string part;
    for (; drawn < (2 * games * width + next.games()) / (2 * next.games()); ++drawn)
      part += blocks[outcome];
    bar += styled(part, styles[outcome]);
  }
  return bar;
}

std::string row_of(const app::NextMove& move) {
  const Continuation& next = move.counts;
  std::string row = fmt::format("{:<12}{:>10}", move.played,
                                with_commas(static_cast<std::uint64_t>(next.games())));
  for (const std::int64_t games : next.outcomes)
    row += fmt::format("{:>6}%", (200 * games + next.games()) / (2 * next.games()));
  return row + (output_is_terminal() ? "  " + bar_of(next) : "") + '\n';
}

}  // namespace

std::string explore_table(const app::ExploreView& view) {
  const auto& sides = view.position.kind().info().sides;
  std::string table = styled(fmt::format("{:<12}{:>10}{:>7}{:>7}{:>7}{:>7}", "Move", "Games",
                                         sides[0], "Draw", sides[1], "Other"),
                             "1") +
                      '\n';
  for (const app::NextMove& move : view.moves) table += row_of(move);
  return table;
}

}  // namespace boardlog::cli
