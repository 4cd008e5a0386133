#pragma once

#include "cli/app/game_writer.hpp"
#include "cli/app/importing.hpp"

namespace boardlog::app {

struct ConvertRequest {
  ImportRequest input;
  Output output;
  unsigned threads = 0;
};

struct ConvertView {
  ImportReport read;
  ExportView written;
};

/// Reads, checks, filters and writes games as a stream, with no database.
Result<ConvertView> convert_games(const ConvertRequest& request, const ImportListener& listener,
                                  const TextSink& write);

}  // namespace boardlog::app
