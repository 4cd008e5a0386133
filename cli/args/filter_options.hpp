#pragma once

#include <fmt/core.h>

#include "cli/app/question.hpp"
#include "cli/args/options.hpp"
#include "storage/import.hpp"

namespace boardlog::cli {

/// The options of FILTER, after the command's own.
std::vector<Option> with_filter(app::Question& question, std::vector<Option> options);

/// Those of them that need no database.
std::vector<Option> with_stream_filter(app::Question& question, std::vector<Option> options);

Option openings_option(std::vector<std::string>& target);

/// The question's selection, with its warnings reported; or the end of the command.
Selection selection_of(Store* store, const app::Question& question,
                       app::BookUse use = app::BookUse::none);

/// What an output must not replace: the logs, and the book of openings if the filter has read one.
std::vector<std::string> files_read(const app::Question& question, const Filter& filter,
                                    std::vector<std::string> logs = {});

/// Says on standard error why a selection has no games.
void explain_empty(Store& store, const Selection& selection);
/// The same, as far as it can be told of a stream.
void explain_empty(const ImportReport& report, const Filter& filter);

}  // namespace boardlog::cli
