#pragma once

#include "cli/app/rows.hpp"
#include "cli/app/store_maker.hpp"
#include "storage/import.hpp"

namespace boardlog::app {

struct ImportRequest {
  std::vector<std::string> paths;
  ImportOptions options = {};
};

/// Who is told of an import's doings as they happen.
struct ImportListener {
  std::function<void(const Refusal&)> on_refusal = [](const Refusal&) {};  ///< Or warning.
  TextSink on_refused_text = nullptr;  ///< Is given the refused games, ready to mend.
};

Result<ImportReport> import_games(const StoreMaker& make_store, const ImportRequest& request,
                                  const ImportListener& listener = {});

}  // namespace boardlog::app
