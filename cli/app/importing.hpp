#pragma once

#include "cli/app/rows.hpp"
#include "cli/app/store_maker.hpp"
#include "storage/import.hpp"
#include "storage/scan.hpp"

namespace boardlog::app {

struct ImportRequest {
  std::vector<std::string> paths;
  ImportOptions options = {};

  /// Takes the filter, offset and limit of a selection.
  void choose(const Selection& selection);
};

/// Who is told of an import's doings as they happen.
struct ImportListener {
  std::function<void(const Refusal&)> on_refusal = [](const Refusal&) {};  ///< Or warning.
  TextSink on_refused_text = nullptr;  ///< Is given the refused games, ready to mend.
};

Result<void> check_is_there(const std::string& path);

/// The request's options, with the listener in them, which must outlive them. It refuses a request
/// of which no file is there.
Result<ImportOptions> options_for(const ImportRequest& request, const ImportListener& listener);

Result<ImportReport> import_games(const StoreMaker& make_store, const ImportRequest& request,
                                  const ImportListener& listener = {});

}  // namespace boardlog::app
