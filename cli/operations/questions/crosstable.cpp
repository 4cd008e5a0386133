#include "cli/views/crosstable.hpp"

#include "cli/operations/operation.hpp"
#include "cli/operations/question.hpp"

namespace boardlog::cli {

struct ShowCrosstable : Operation<Crosstable> {
  Question question;

  Parameters parameters() override { return question.parameters(); }

  Crosstable run(Context& context) override {
    const Selection games = question.select(context);
    Crosstable table = or_refuse(crosstable(context.store(), games));
    context.report(table.omissions);
    if (table.standings.empty()) question.explain_empty(context, games);
    return table;
  }

  void display(const Crosstable& table, Context& context) override {
    const std::vector<Standing>& standings = table.standings;
    if (standings.empty()) return;
    if (context.format() == "html") return print(crosstable_page(standings));
    if (context.format() == "text")
      return print_styled(aligned_table(grid_of(standings, Scale::of_the_game)));
    for (const std::vector<Cell>& row : grid_of(standings, Scale::one_for_a_win))
      print(csv_line(row));
  }
};

template <>
Declaration declaration_of<ShowCrosstable>() {
  return {.command = "crosstable",
          .route = "GET /api/crosstable",
          .summary = "Show an event's standings, and who scored what against whom",
          .example = "crosstable --tag 'Event=Club championship'",
          .formats = "text json csv html",
          .make = make<ShowCrosstable>};
}

}  // namespace boardlog::cli
