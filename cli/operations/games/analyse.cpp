#include <fmt/core.h>

#include "cli/operations/games/analysing.hpp"
#include "cli/operations/one_game.hpp"
#include "cli/operations/question.hpp"
#include "cli/views/review_rows.hpp"
#include "engine/review/analysis_need.hpp"
#include "engine/text/counts.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog::cli {

struct AnalysedGame {
  const StoredGame& game = no_game();
  std::size_t done = 0;
  std::size_t total = 0;
};

struct Analysed {
  Stream<AnalysedGame> games;
};

void describe(Fields& fields, const AnalysedGame& row) {
  fields.title("AnalysedGame");
  fields.add("id", row.game.id);
  fields.add("version", row.game.version);
  fields.add("done", row.done);
  fields.meaning("The games that are finished, with this one");
  fields.add("total", row.total);
}

void describe(Fields& fields, const Analysed& view) {
  fields.title("Analysed");
  fields.add_rows("games", view.games);
}

struct Analyse : Operation<Analysed> {
  Question question;
  Analysis analysis;
  bool again = false;
  bool overrules = false;
  bool dry_run = false;
  Selection games;

  Parameters parameters() override {
    return Parameters{ids_parameter(question.selection.ids),
                      flag("again", "Also games that have evaluations", again),
                      engine_parameter(analysis.engine.program),
                      parameter("depth", "N", "How many single moves deep; by default 14",
                                analysis.engine.depth)
                          .between(1, 200),
                      parameter("seconds", "N", "The longest time for one position; by default 15",
                                analysis.engine.seconds)
                          .between(1, 1'000'000),
                      flag("overrule",
                           "As ‹again›, and the engine's evaluations count before a game's own",
                           overrules),
                      dry_run_parameter(dry_run),
                      expected_version_parameter(analysis.expected)} +
           question.parameters();
  }

  [[nodiscard]] bool names_games() const { return !question.selection.ids.empty(); }

  Analysed run(Context& context) override {
    if (analysis.expected && question.selection.ids.size() != 1)
      misuse("‹expect-version› goes with one game");
    if (overrules) analysis.precedence = Precedence::engine;
    games = question.select(context, names_games() ? BookUse::none : BookUse::welcome);
    for (const GameId id : games.ids) check(or_refuse(context.store().load(id)));
    if (names_games() && games.order.is_by_rising_id()) games.order.key = "given";
    choose_tasks(context);
    return {[this, &context](const Rows<AnalysedGame>& rows) {
      std::size_t done = 0;
      if (dry_run) {
        const std::vector<GameId> ids = analysis.games_to_analyse();
        for (const GameId id : ids) rows.add({or_refuse(context.store().load(id)), 0, ids.size()});
        return;
      }
      analysis.run(context, [&](const StoredGame& game) {
        rows.add({game, ++done, analysis.tasks.size()});
      });
    }};
  }

  void check(const StoredGame& game) const {
    const GameKind kind = game.record.kind();
    if (analysis.expected.value_or(game.version) != game.version)
      throw Refused(version_conflict(game, *analysis.expected));
    if (!kind.info().uci_setup)
      throw Refused(about_game(game, {fmt::format("game {} is {}, which no UCI engine plays",
                                                  number_of(game.id), kind.name())}));
  }

  void choose_tasks(Context& context) {
    enum Need : std::uint8_t { wanted, evaluated, unplayable };
    const auto need_of = [&](const StoredGame& game) {
      if (!game.record.kind().info().uci_setup) return std::optional(unplayable);
      return std::optional(again || overrules || needs_analysis(game.record) ? wanted : evaluated);
    };
    std::array<std::size_t, 3> counts{};
    const auto take = [&](const StoredGame& game, Need need) {
      ++counts.at(need);
      // A game that was named has its version printed in any case.
      if (need == wanted || names_games())
        analysis.tasks.push_back({game.id, need == wanted ? game.record.moves.size() + 1 : 0});
      return true;
    };
    context.report(visit_games(context.store(), games, {need_of, take}));
    if (counts == decltype(counts){}) question.explain_empty(context, games);
    if (counts[evaluated] > 0)
      context.hint(fmt::format("Passed over {} with nothing left to evaluate; ‹again› takes all.",
                               counted(counts[evaluated], "game")));
    if (counts[unplayable] > 0)
      context.hint(fmt::format("Passed over {} that no UCI engine plays.",
                               counted(counts[unplayable], "game")));
  }

  [[nodiscard]] std::string lines_of(const StoredGame& game) const {
    if (names_games()) return text_of(Written{game.id, game.version});
    const GameReview review = GameReview::of(game.record, games.filter.book.get());
    return text_of(SideReview{game, Side::first, review}) +
           text_of(SideReview{game, Side::second, review});
  }

  void display(const Analysed& view, Context& context) override {
    if (dry_run) return print(text_of(BulkChange{analysis.games_to_analyse()}));
    std::string heading = names_games() ? "" : side_review_heading();
    view.games({[this](const AnalysedGame& row) { return lines_of(row.game); },
                [&](std::string_view lines) {
                  context.end_progress();
                  print_styled(std::exchange(heading, {}));
                  print(lines);
                  flush_output();
                }});
  }
};

template <>
Declaration declaration_of<Analyse>() {
  return {.command = "analyse",
          .route = "POST /api/analyse",
          .summary = "Add an engine's evaluations to games that have none, and mark the mistakes",
          .example = "analyse --name 'Novak, Ana' --since 2024",
          .formats = "text json",
          .delivery = Delivery::events,
          .make = make<Analyse>};
}

}  // namespace boardlog::cli
