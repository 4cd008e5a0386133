#include "cli/terminal/import_watch.hpp"

#include "cli/terminal/console.hpp"
#include "cli/terminal/interruption.hpp"

namespace boardlog::cli {

ImportWatch::ImportWatch(app::ImportRequest& request, const std::string& rejects,
                         const std::string& database, std::span<const std::string> inputs) {
  listener_.on_refusal = [this](const Refusal& refusal) {
    progress_.clear();
    report(refusal);
  };
  if (!rejects.empty()) {
    rejects_.emplace(rejects, database, inputs);
    listener_.on_refused_text = [this](std::string_view text) { rejects_->write(text); };
  }
  request.options.on_progress = [this](const ImportReport& counts) {
    const auto total = static_cast<double>(counts.total_bytes);
    progress_.show(counts.games_read, "game",
                   total == 0 ? 0 : static_cast<double>(counts.bytes_read) / total);
  };
  request.options.stop = &stop_on_signals();
}

void ImportWatch::finish(const ImportReport& counts) {
  progress_.clear();
  if (rejects_ && counts.games_read > 0)
    counts.was_stopped ? rejects_->finish_unless_replacing() : rejects_->finish();
}

}  // namespace boardlog::cli
