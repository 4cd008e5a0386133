#include <fmt/core.h>

#include "cli/operations/one_game.hpp"
#include "cli/system/uci_engine.hpp"
#include "engine/edits.hpp"
#include "engine/text/counts.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog::cli {

struct Analysed {
  Stream<Started> games;  ///< Each is stored as it is finished, and stays if the engine then fails.
};

void describe(Fields& fields, const Analysed& view) {
  fields.title("Analysed");
  fields.add_rows("games", view.games);
}

struct Analyse : Operation<Analysed> {
  std::vector<GameId> ids;
  std::optional<Version> expected;
  EngineOptions engine;
  bool overrules = false;
  bool dry_run = false;
  std::size_t positions = 0;
  std::size_t positions_done = 0;

  Parameters parameters() override {
    return {
        parameter("id", "ID", "The games", ids).argument().required(),
        engine_parameter(engine.program),
        parameter("depth", "N", "How many single moves deep; by default 14", engine.depth)
            .between(1, 200),
        parameter("seconds", "N", "The longest time for one position; by default 15",
                  engine.seconds)
            .between(1, 1'000'000),
        flag("overrule", "Let the engine's evaluations count before those that a game came with",
             overrules),
        dry_run_parameter(dry_run),
        expected_version_parameter(expected)};
  }

  Analysed run(Context& context) override {
    if (expected && ids.size() != 1) misuse("‹expect-version› goes with one game");
    for (const GameId id : ids) positions += analysable(context, id).record.moves.size() + 1;
    return {[this, &context](const Rows<Started>& rows) {
      if (dry_run) return;
      std::shared_ptr<void> seat;
      engine.program = context.engine(engine.program, seat);
      Cause cause{"analyse",
                  fmt::format("{} to depth {}", counted(ids.size(), "game"), engine.depth)};
      for (const GameId id : ids) rows.add({analyse(context, analysable(context, id), cause)});
    }};
  }

  StoredGame analysable(Context& context, GameId id) const {
    StoredGame game = or_refuse(context.store().load(id));
    const GameKind kind = game.record.kind();
    if (expected.value_or(game.version) != game.version)
      throw Refused(version_conflict(game, *expected));
    if (!kind.info().uci_setup)
      throw Refused(about_game(game, {fmt::format("game {} is {}, which no UCI engine plays",
                                                  number_of(id), kind.name())}));
    return game;
  }

  Written analyse(Context& context, const StoredGame& game, Cause& cause) {
    const Record& record = game.record;
    // An engine of its own, so that the result does not depend on the games before.
    UciEngine thinker(engine, record.kind());
    std::vector<Evaluation> evaluations;
    for (std::size_t played = 0; played <= record.moves.size(); ++played) {
      auto evaluation = thinker.evaluate(record.start, std::span(record.moves).first(played));
      if (!evaluation) throw Refused(about_game(game, evaluation.error()));
      evaluations.push_back(std::move(*evaluation));
      ++positions_done;
      context.progress(positions_done, "position",
                       static_cast<double>(positions_done) / static_cast<double>(positions));
    }
    // Notes and tags that others wrote meanwhile are kept.
    const auto add_notes = [&](const StoredGame& now) -> Result<Record> {
      if (now.record.start != record.start || now.record.moves != record.moves)
        return tl::unexpected(version_conflict(now, game.version));
      return with_analysis(now.record, evaluations,
                           overrules ? Precedence::engine : Precedence::record);
    };
    return {game.id, or_refuse(revise(context.store(), cause, game.id, expected, add_notes))};
  }

  void display(const Analysed& view, Context& context) override {
    if (dry_run) print(text_of(BulkChange{ids}));
    view.games({[](const Written& game) { return text_of(game); },
                [&](std::string_view line) {
                  context.end_progress();
                  print(line);
                  flush_output();
                }});
  }
};

template <>
Declaration declaration_of<Analyse>() {
  return {.command = "analyse",
          .route = "POST /api/analyse",
          .summary = "Add an engine's evaluations, mark mistakes, and print each new version",
          .example = "analyse 3 4 --depth 18",
          .make = make<Analyse>};
}

}  // namespace boardlog::cli
