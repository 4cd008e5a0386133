#include "cli/app/analysing.hpp"

#include <fmt/core.h>

#include "engine/edits.hpp"
#include "engine/text/counts.hpp"
#include "storage/editing.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog::app {
namespace {

Result<std::size_t> count_positions(Store& store, const AnalyseRequest& request) {
  if (request.expected && request.ids.size() != 1)
    return refuse(Code::usage, "--expect-version goes with one game");
  std::size_t positions = 0;
  for (const GameId id : request.ids) {
    const auto game = store.load(id);
    if (!game) return tl::unexpected(game.error());
    if (request.expected.value_or(game->version) != game->version)
      return tl::unexpected(version_conflict(*game, *request.expected));
    if (!game->record.kind().info().uci_setup)
      return tl::unexpected(
          about_game(*game, {fmt::format("game {} is {}, which no UCI engine plays", number_of(id),
                                         game->record.kind().name())}));
    positions += game->record.moves.size() + 1;
  }
  return positions;
}

/// With an engine of its own, so that the result does not depend on the games before.
Result<std::vector<Evaluation>> evaluate_game(const Record& record, const EngineOptions& options,
                                              const std::function<void()>& on_position) {
  UciEngine engine(options, record.kind());
  std::vector<Evaluation> evaluations;
  for (std::size_t played = 0; played <= record.moves.size(); ++played) {
    auto evaluation = engine.evaluate(record.start, std::span(record.moves).first(played));
    if (!evaluation) return tl::unexpected(evaluation.error());
    evaluations.push_back(std::move(*evaluation));
    on_position();
  }
  return evaluations;
}

}  // namespace

Result<void> analyse_games(Store& store, const AnalyseRequest& request,
                           const AnalysisListener& listener) {
  const auto positions = count_positions(store, request);
  if (!positions || request.dry_run) return positions.map([](std::size_t) {});
  Cause cause{"analyse", fmt::format("{} to depth {}", counted(request.ids.size(), "game"),
                                     request.engine.depth)};
  std::size_t done = 0;
  for (const GameId id : request.ids) {
    const auto game = store.load(id);
    if (!game) return tl::unexpected(game.error());
    const auto evaluations = evaluate_game(game->record, request.engine,
                                           [&] { listener.on_progress(++done, *positions); });
    if (!evaluations) return tl::unexpected(about_game(*game, evaluations.error()));
    // Notes and tags that others wrote meanwhile are kept.
    const auto version =
        revise(store, cause, id, request.expected, [&](const StoredGame& now) -> Result<Record> {
          if (now.record.start != game->record.start || now.record.moves != game->record.moves)
            return tl::unexpected(version_conflict(now, game->version));
          return with_analysis(now.record, *evaluations,
                               request.overrule ? Precedence::engine : Precedence::record);
        });
    if (!version) return tl::unexpected(version.error());
    listener.on_game({id, *version});
  }
  return {};
}

}  // namespace boardlog::app
