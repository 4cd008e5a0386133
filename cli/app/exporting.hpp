#pragma once

#include <vector>

#include "cli/app/rows.hpp"
#include "storage/scan.hpp"

namespace boardlog::app {

/// The names that `ExportRequest::format` takes.
std::vector<std::string> export_formats();

struct ExportRequest {
  std::string format;
  Selection selection = {};
  std::optional<Version> version = {};  ///< Of the one game that the selection names.
};

struct ExportView {
  std::uint64_t games = 0;
  /// The games that are missing or damaged, or that the format cannot hold; and warnings.
  std::vector<Refusal> refusals = {};
};

Result<ExportView> export_games(Store& store, const ExportRequest& request, const TextSink& write);

/// Refuses if some of the games are of a kind that the format never holds. It is for a caller that
/// could not say so once the text has begun.
Result<void> check_kinds(Store& store, const ExportRequest& request);

}  // namespace boardlog::app
