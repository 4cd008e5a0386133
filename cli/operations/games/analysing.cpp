#include "cli/operations/games/analysing.hpp"

#include <atomic>
#include <mutex>

#include <fmt/core.h>

#include "engine/text/counts.hpp"
#include "storage/model/refusals.hpp"
#include "storage/parallel/pipeline.hpp"

namespace boardlog::cli {
namespace {

class AnalysisRun {
 public:
  AnalysisRun(const Analysis& analysis, Context& context, std::string program)
      : analysis_(analysis), context_(context) {
    engine_.program = std::move(program);
    for (const Analysis::Task& task : analysis.tasks) positions_ += task.positions;
  }

  void run(const std::function<void(const StoredGame&)>& take) {
    Pipeline{[&](std::size_t slot) { return load(jobs_[slot]); },
             [&](std::size_t slot) { stopping_all_on_failure([&] { think(jobs_[slot]); }); },
             [&](std::size_t slot) {
               stopping_all_on_failure([&] { finish(jobs_[slot], take); });
               return !is_stopped_;
             }}
        .run(context_.threads());
  }

 private:
  struct Job {
    Result<StoredGame> game;
    bool is_passed_over = false;
    std::vector<Evaluation> evaluations = {};
    std::optional<Refusal> engine_failure = {};
  };

  /// Otherwise the other engines would first finish their games.
  void stopping_all_on_failure(const std::function<void()>& stage) {
    try {
      stage();
    } catch (...) {
      is_stopped_ = true;
      throw;
    }
  }

  Pipeline::Produced load(Job& job) {
    const std::lock_guard lock(mutex_);
    const Analysis::Task& task = analysis_.tasks[loaded_++];
    job = {context_.store().load(task.id), task.positions == 0};
    return {task.positions * sizeof(Evaluation), loaded_ == analysis_.tasks.size()};
  }

  void think(Job& job) {
    if (!job.game || job.is_passed_over) return;
    const Record& record = job.game->record;
    // An engine of its own, so that the result does not depend on the games before.
    UciEngine thinker(engine_, record.kind());
    for (std::size_t played = 0; played <= record.moves.size() && !is_stopped_; ++played) {
      auto evaluation = thinker.evaluate(record.start, std::span(record.moves).first(played));
      if (!evaluation) {
        job.engine_failure = about_game(*job.game, evaluation.error());
        return;
      }
      job.evaluations.push_back(std::move(*evaluation));
      const std::lock_guard lock(mutex_);
      ++positions_done_;
      context_.progress(positions_done_, "position",
                        static_cast<double>(positions_done_) / static_cast<double>(positions_));
    }
  }

  void finish(const Job& job, const std::function<void(const StoredGame&)>& take) {
    if (is_stopped_) return;
    const std::lock_guard lock(mutex_);
    if (job.engine_failure) throw Refused(*job.engine_failure);
    const Result<StoredGame> game = job.game && !job.is_passed_over ? store(job) : job.game;
    // One game that was changed or removed meanwhile does not hold up the others.
    if (!game && analysis_.tasks.size() > 1) return context_.report(game.error());
    take(or_refuse(game));
  }

  Result<StoredGame> store(const Job& job) {
    const StoredGame& game = *job.game;
    // Notes and tags that others wrote meanwhile are kept.
    const auto add_notes = [&](const StoredGame& now) -> Result<Record> {
      if (now.record.start != game.record.start || now.record.moves != game.record.moves)
        return tl::unexpected(version_conflict(now, game.version));
      return with_analysis(now.record, job.evaluations, analysis_.precedence);
    };
    return revise(context_.store(), cause_, game.id, analysis_.expected, add_notes)
        .and_then([&](Version version) { return context_.store().load(game.id, version); });
  }

  const Analysis& analysis_;
  Context& context_;
  EngineOptions engine_ = analysis_.engine;
  Cause cause_{"analyse",
               fmt::format("{} to depth {}", counted(analysis_.games_to_analyse().size(), "game"),
                           engine_.depth)};
  std::vector<Job> jobs_{pipeline_slots};
  std::size_t loaded_ = 0;
  std::size_t positions_ = 0;
  std::atomic<bool> is_stopped_ = false;
  std::mutex mutex_;  ///< For the context, its store, and what follows.
  std::size_t positions_done_ = 0;
};

}  // namespace

std::vector<GameId> Analysis::games_to_analyse() const {
  std::vector<GameId> ids;
  for (const auto& [id, positions] : tasks) {
    if (positions > 0) ids.push_back(id);
  }
  return ids;
}

void Analysis::run(Context& context, const std::function<void(const StoredGame&)>& take) const {
  if (tasks.empty()) return;
  std::shared_ptr<void> seat;
  AnalysisRun(*this, context, context.engine(engine.program, seat)).run(take);
}

}  // namespace boardlog::cli
