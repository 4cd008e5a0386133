#include <algorithm>

#include "cli/operations/hints.hpp"
#include "cli/operations/operation.hpp"
#include "cli/operations/positions.hpp"
#include "cli/views/cells.hpp"
#include "cli/views/figure_columns.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {

struct StatsRow {
  Group group = {};
  std::optional<Question::Conditions> filter = {};
};

void describe(Fields& fields, const StatsRow& row) {
  fields.title("Group");
  fields.add("key", row.group.key);
  add_figures(fields, row.group.figures, row.group.score_of);
  fields.add_known("spellings", row.group.spellings);
  fields.meaning("Those of the row's player, if there are several");
  fields.add_known("filter", row.filter);
  fields.meaning("The parameters that select just these games; absent with ‹limit› or ‹offset›");
}

struct StatsTable {
  std::vector<StatsRow> rows = {};
  bool is_personal = false;
};

void describe(Fields& fields, const StatsTable& table) {
  fields.title("Stats");
  fields.add_rows("groups", table.rows);
}

std::string statistics_table(const std::string& key, const std::vector<StatsRow>& rows,
                             GameKind kind) {
  constexpr std::size_t widest = 48;
  if (rows.empty()) return "";
  std::size_t width = std::min(display_width(printable(key)), widest);
  for (const StatsRow& row : rows)
    width = std::clamp(display_width(printable(row.group.key)), width, widest);
  const Group& largest = rows[0].group;
  const FigureColumns columns(GroupKey(key, nullptr).counts_both_sides() ? "" : largest.score_of,
                              largest.figures);
  // Where Black moves first, "1-0" beside White's score would be read the wrong way round.
  const auto& sides = kind.info().sides;
  std::string table = as_heading(fit(key, width) + (side_of_white_tag(kind) == Side::first
                                                        ? columns.titles("1-0", "0-1")
                                                        : columns.titles(sides[0], sides[1])));
  for (const StatsRow& row : rows) {
    const Figures& figures = row.group.figures;
    const std::int64_t length =
        FigureColumns::bar_width * figures.games() / largest.figures.games();
    table += as_line(fit(row.group.key, width) + columns.cells(figures) +
                     FigureColumns::bar(figures, std::max<std::int64_t>(length, 1)));
  }
  return table;
}

std::string statistics_csv(const StatsTable& found) {
  std::string table = "key," + figure_titles(found.is_personal) + '\n';
  for (const StatsRow& row : found.rows) {
    std::vector<Cell> cells = figure_cells(row.group.figures, row.group.score_of);
    cells.insert(cells.begin(), row.group.key);
    write_csv_cells(cells, table);
  }
  return table;
}

struct Stats : Operation<StatsTable> {
  Question question;
  std::string key;
  std::size_t top = SIZE_MAX;

  Parameters parameters() override {
    return Parameters{
               parameter("by", "KEY",
                         "opening, family, eco, year, month, day, player, opponent, colour, elo, "
                         "opponent_elo, speed, time_control, game, or a tag",
                         key)
                   .required(),
               parameter("top", "N", "Only this many rows; ‹limit› counts games", top).between(1)} +
           question.parameters();
  }

  StatsTable run(Context& context) override {
    const GroupKey by(key, nullptr);
    const Selection games =
        question.select(context, by.needs_a_book() ? BookUse::needed : BookUse::none);
    Statistics found = or_refuse(statistics(context.store(), games, key));
    context.report(found.omissions);
    if (found.groups.empty()) question.explain_empty(context, games);
    if (found.groups.size() == 1 && found.groups[0].key == GroupKey::unknown)
      context.hint(why_nothing_is_known(context.store(), key));
    found.groups.resize(std::min(top, found.groups.size()));
    StatsTable table{.is_personal =
                         by.counts_both_sides() || Matcher(games.filter).names_a_player()};
    for (Group& group : found.groups) {
      auto filter = context.front() == Front::api
                        ? question.narrowed({{"group", key + '=' + group.value}})
                        : std::nullopt;
      table.rows.push_back({std::move(group), std::move(filter)});
    }
    return table;
  }

  void display(const StatsTable& found, Context& context) override {
    if (context.format() == "csv") return print(statistics_csv(found));
    const auto& game = question.selection.filter.game;
    print_styled(statistics_table(key, found.rows,
                                  game ? *game : likeliest_kind(stored_kinds(context.store()))));
  }
};

template <>
Declaration declaration_of<Stats>() {
  return {.command = "stats",
          .route = "GET /api/stats",
          .summary = "Count games and scores by opening, date, player, rating, speed or a tag",
          .example = "stats --by opening --black kramnik --top 10",
          .formats = "text json csv",
          .make = make<Stats>};
}

}  // namespace boardlog::cli
