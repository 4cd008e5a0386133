#pragma once

// The library's own values, as fields.

#include "cli/views/fields.hpp"
#include "engine/query/figures.hpp"
#include "storage/editing.hpp"
#include "storage/import.hpp"
#include "storage/statistics.hpp"

namespace boardlog {

void describe(cli::Fields& fields, const Refusal& refusal);
void describe(cli::Fields& fields, const Warning& warning);
void describe(cli::Fields& fields, const Flaw& flaw);
void describe(cli::Fields& fields, const Spelling& spelling);
void describe(cli::Fields& fields, const ImportReport& report);
void describe(cli::Fields& fields, const BulkChange& done);

}  // namespace boardlog

namespace boardlog::cli {

/// The view of an operation that has nothing to tell a program but that it is done.
struct Done {
  std::string text = {};  ///< For people.
};

inline void describe(Fields& fields, const Done& /*done*/) {
  fields.title("Done");
  fields.add("done", true);
}
inline std::string text_of(const Done& done) { return done.text; }

/// `score_of` says whose points the figures count.
void add_figures(Fields& fields, const Figures& figures, const std::string& score_of);

/// How many games were changed and how to undo that; or for a dry run, which would be.
std::string text_of(const BulkChange& done);

/// "2024-03-05T19:30:00Z".
std::string time_text(std::int64_t time);

}  // namespace boardlog::cli
