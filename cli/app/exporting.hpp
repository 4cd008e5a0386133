#pragma once

#include "cli/app/game_writer.hpp"

namespace boardlog::app {

struct ExportRequest {
  Output output;
  Selection selection = {};
  std::optional<Version> version = {};  ///< Of the one game that the selection names.
  /// A table numbers its games afresh from this, in the order of their IDs.
  std::optional<std::int64_t> first_id = {};
};

Result<ExportView> export_games(Store& store, const ExportRequest& request, const TextSink& write);

/// A table in a file for each month, in the order of the dates, named as "month=2019-03/moves.csv".
/// A game of which only the year is known is in "2019-00", and one with no date in "unknown".
Result<ExportView> export_by_month(Store& store, ExportRequest request, const FileSink& files);

/// Refuses if some of the games are of a kind that the format never holds. It is for a caller that
/// could not say so once the text has begun.
Result<void> check_kinds(Store& store, const ExportRequest& request);

}  // namespace boardlog::app
