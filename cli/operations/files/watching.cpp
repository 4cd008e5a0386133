#include "cli/operations/files/watching.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

bool is_missing_or_empty(const std::string& path) {
  std::error_code error;
  return std::filesystem::is_empty(path, error) || error == std::errc::no_such_file_or_directory;
}

}  // namespace

Watching::Watching(std::vector<std::string> paths, ImportOptions options, Context& context)
    : paths_(std::move(paths)), options_(std::move(options)), context_(context) {
  for (const std::string& path : paths_) {
    if (std::error_code ignored; path == "-" || std::filesystem::is_other(path, ignored))
      misuse("‹watch› needs files or folders, not standard input or a pipe");
  }
  options_.update = true;
  options_.on_progress = nullptr;
  options_.on_warning = [this](const Warning& warning) {
    if (is_news(warning.message, warning.facts)) context_.warn(warning);
  };
  options_.on_refusal = [this](const RefusedText& refused) {
    const Refusal& refusal = refused.refusal;
    // It may have been renamed or emptied since it was found, as part of being written.
    if (!refusal.facts.game && is_missing_or_empty(refusal.facts.file)) return;
    // A game's line changes as those before it grow.
    std::string_view message = refusal.message;
    if (refusal.facts.line)
      skip(message, fmt::format("{}:{}", printable(refusal.facts.file), *refusal.facts.line));
    if (is_news(message, refusal.facts)) context_.report(refusal);
  };
}

bool Watching::is_news(std::string_view message, const Circumstances& facts) {
  return told_.insert(fmt::format("{}\n{}\n{}", facts.file, facts.game.value_or(0), message))
      .second;
}

ImportReport Watching::read(const std::set<std::string>& changed) {
  const auto is_wanted = [&](const Input& input) {
    const auto holds_it = [&](const std::string& path) { return input.path.starts_with(path); };
    return std::ranges::any_of(changed, holds_it) && !is_missing_or_empty(input.path);
  };
  const std::scoped_lock lock(reading_);
  // Each reading opens it anew, since it may have been replaced.
  const std::shared_ptr<void> closer(nullptr, [this](void*) { context_.close_store(); });
  return updater_.run(context_.open(true), is_wanted);
}

ImportReport Watching::begin() {
  for (const std::string& path : paths_) {
    if (std::error_code ignored; !std::filesystem::exists(path, ignored))
      context_.warn({"it is not there yet, and is read when it comes",
                     printable(path) + ": ",
                     {.file = path}});
  }
  return read({paths_.begin(), paths_.end()});
}

void Watching::follow(const std::function<void(const ImportReport&)>& tell) {
  constexpr std::chrono::milliseconds between_tries{2000};
  std::set<std::string> unread;
  while (true) {
    unread.merge(
        watch_.wait(options_.stop, unread.empty() ? std::nullopt : std::optional(between_tries)));
    if (options_.stop != nullptr && *options_.stop) return;
    ImportReport report;
    try {
      report = read(unread);
      unread.clear();
    } catch (const std::exception& error) {
      // A full disk must not end a broadcast.
      if (is_news(error.what(), {})) context_.report(Refusal{error.what(), Code::storage_failed});
    }
    if (report.imported + report.updated.value_or(0) > 0) tell(report);
  }
}

void Watching::halt() { static_cast<void>(reading_.try_lock_for(std::chrono::seconds(3))); }

}  // namespace boardlog::cli
