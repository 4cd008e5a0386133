#include "cli/operations/files/writing_games.hpp"

#include "cli/operations/usual_parameters.hpp"
#include "cli/system/console.hpp"
#include "engine/text/ascii.hpp"
#include "storage/files/unpacking.hpp"

namespace boardlog::cli {
namespace {

Parameter strip_parameter(Strip& target) {
  static const std::map<std::string_view, bool Strip::*> parts{{"comments", &Strip::comments},
                                                               {"glyphs", &Strip::glyphs},
                                                               {"variations", &Strip::variations},
                                                               {"clocks", &Strip::clocks},
                                                               {"evals", &Strip::evals}};
  const std::string choices =
      "any of comments, glyphs, variations, clocks and evals, with commas between";
  const auto take = [&target, choices](std::string_view list) -> Complaint {
    do {
      const auto part = parts.find(trim(take_until(list, ',')));
      if (part == parts.end()) return "it must be " + choices;
      target.*part->second = true;
    } while (!list.empty());
    return std::nullopt;
  };
  return Parameter{"strip", "LIST", "Leave out " + choices, take}.repeatable();
}

}  // namespace

Parameters Destination::parameters() {
  return {parameter("format", "FORMAT", "What to write", format.name)
              .one_of(export_formats())
              .required(),
          parameter("table", "TABLE", "A typed table, in csv or parquet", format.table)
              .one_of(table_names()),
          columns_parameter("The table's columns, such as id,move,clock", format.columns),
          strip_parameter(format.strip),
          output_parameter("Write here rather than to standard output", name)};
}

BookUse Destination::check(Context& context) const {
  const std::optional<Table> table = format.typed_table();
  if (format.name == "parquet" && context.front() == Front::terminal &&
      (name.empty() || name == "-") && output_is_terminal())
    misuse("Parquet is not text; name a file with -o");
  if (is_named_as_packed(name))
    context.warn(
        {"the output is not packed, whatever its name; for that, pipe it to zstd or gzip"});
  const bool shows_openings = table ? table->uses_book() : context.front() == Front::api;
  return shows_openings ? BookUse::welcome : BookUse::none;
}

bool report_on(Context& context, const GameWriter& writer) {
  const Omissions omissions = writer.omissions();
  context.report(omissions);
  return omissions.refusals.empty();
}

}  // namespace boardlog::cli
