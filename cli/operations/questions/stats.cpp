#include <algorithm>

#include "cli/operations/hints.hpp"
#include "cli/operations/operation.hpp"
#include "cli/views/cells.hpp"
#include "cli/views/figure_columns.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

void describe(cli::Fields& fields, const Group& group) {
  fields.title("Group");
  fields.add("key", group.key);
  cli::add_figures(fields, group.figures, group.score_of);
}

void describe(cli::Fields& fields, const Statistics& statistics) {
  fields.title("Stats");
  fields.add_rows("groups", statistics.groups);
}

}  // namespace boardlog

namespace boardlog::cli {

std::string statistics_table(std::string_view key, const std::vector<Group>& groups) {
  constexpr std::size_t widest = 48;
  if (groups.empty()) return "";
  std::size_t width = std::min(display_width(printable(key)), widest);
  for (const Group& group : groups)
    width = std::clamp(display_width(printable(group.key)), width, widest);
  const FigureColumns columns(groups[0].score_of);
  std::string table = as_heading(fit(key, width) + columns.titles("1-0", "0-1"));
  for (const auto& [name, figures, whose] : groups) {
    const std::int64_t length =
        FigureColumns::bar_width * figures.games() / groups[0].figures.games();
    table += as_line(fit(name, width) + columns.cells(figures) +
                     FigureColumns::bar(figures, std::max<std::int64_t>(length, 1)));
  }
  return table;
}

std::string statistics_csv(const std::vector<Group>& groups) {
  std::string table = "key,games,1-0,1/2-1/2,0-1,*,score,elo,score_of\n";
  for (const auto& [key, figures, whose] : groups) {
    const auto [first, draws, second, other] = figures.shares();
    const auto score = figures.score();
    const auto elo = figures.elo();
    write_csv_cells(
        std::array<Cell, 9>{key, figures.games(), first, draws, second, other,
                            score ? Cell(*score) : Cell(), elo ? Cell(*elo) : Cell(), whose},
        table);
  }
  return table;
}

struct Stats : Operation<Statistics> {
  Question question;
  std::string key;
  std::size_t top = SIZE_MAX;

  Parameters parameters() override {
    return Parameters{
               parameter("by", "KEY", "opening, eco, year, elo, opponent, game, or a tag", key)
                   .required(),
               parameter("top", "N", "Only this many rows; ‹limit› counts games", top).between(1)} +
           question.parameters();
  }

  Statistics run(Context& context) override {
    const Selection games = question.select(
        context, key == "opening" || key == "eco" ? BookUse::needed : BookUse::none);
    Statistics found = or_refuse(statistics(context.store(), games, key));
    context.report(found.omissions);
    if (found.groups.empty()) question.explain_empty(context, games);
    if (found.groups.size() == 1 && found.groups[0].key == "?")
      context.hint(why_nothing_is_known(context.store(), key));
    found.groups.resize(std::min(top, found.groups.size()));
    return found;
  }

  void display(const Statistics& found, Context& context) override {
    context.format() == "csv" ? print(statistics_csv(found.groups))
                              : print_styled(statistics_table(key, found.groups));
  }
};

template <>
Declaration declaration_of<Stats>() {
  return {.command = "stats",
          .route = "GET /api/stats",
          .summary = "Count games and scores by opening, year, rating, opponent or a tag",
          .example = "stats --by opening --black kramnik --top 10",
          .formats = "text json csv",
          .make = make<Stats>};
}

}  // namespace boardlog::cli
