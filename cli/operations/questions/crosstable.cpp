#include "cli/views/crosstable.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/operations/operation.hpp"
#include "cli/operations/question.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::cli {

Parameter tie_break_parameter(std::vector<TieBreak>& target) {
  std::vector<std::string_view> names(tie_break_names.size());
  std::ranges::transform(tie_break_names, names.begin(), &TieBreakName::name);
  const std::string choices = fmt::format("any of {}, with commas between", fmt::join(names, ", "));
  return {"tiebreak", "LIST", "What ranks players with equal points: " + choices,
          [&target, choices](std::string_view list) -> Complaint {
            do {
              const auto tie_break = read_tie_break(take_until(list, ','));
              if (!tie_break) return "it must be " + choices;
              if (std::ranges::count(target, *tie_break) > 0) return "it names a tie-break twice";
              target.push_back(*tie_break);
            } while (!list.empty());
            return std::nullopt;
          }};
}

struct ShowCrosstable : Operation<Crosstable> {
  Question question;
  std::vector<TieBreak> tie_breaks;
  std::string system;

  Parameters parameters() override {
    return Parameters{tie_break_parameter(tie_breaks),
                      parameter("system", "SYSTEM",
                                "How the event is paired; by default the games tell", system)
                          .one_of({"swiss", "round-robin"})} +
           question.parameters();
  }

  Crosstable run(Context& context) override {
    const Selection games = question.select(context);
    RankingRules rules;
    if (!tie_breaks.empty()) rules.tie_breaks = tie_breaks;
    if (!system.empty()) rules.is_swiss = system == "swiss";
    Crosstable table = or_refuse(crosstable(context.store(), games, rules));
    context.report(table.omissions);
    if (table.standings.empty()) question.explain_empty(context, games);
    return table;
  }

  void display(const Crosstable& table, Context& context) override {
    if (table.standings.empty()) return;
    if (context.format() == "html") return print(crosstable_page(table));
    if (context.format() == "csv") {
      for (const std::vector<Cell>& row : grid_of(table, Scale::one_for_a_win))
        print(csv_line(row));
      return;
    }
    print_styled(aligned_table(grid_of(table, Scale::of_the_game)));
    if (table.is_swiss && tie_breaks.empty() && output_is_terminal())
      context.hint("A Swiss is mostly ranked by ‹tiebreak› buchholz_cut1,buchholz.");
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
