#include "cli/terminal/import_report.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "cli/terminal/console.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

std::string games_not_kept(const ImportReport& report) {
  return with_commas(report.refused) + " refused" +
         (report.left_out == 0 ? "." : "; " + with_commas(report.left_out) + " filtered out.");
}

}  // namespace

std::string counts_of(const ImportReport& report) {
  return fmt::format("Imported {}; {}; {}", counted(report.imported, "game"),
                     counted(report.duplicates, "duplicate"), games_not_kept(report));
}

std::string counts_of(const ImportReport& report, std::uint64_t written) {
  return fmt::format("Wrote {}; {}", counted(written, "game"), games_not_kept(report));
}

void tell_what_remains(const ImportReport& report) {
  std::vector<std::pair<std::string_view, std::uint64_t>> causes(report.refusals_by_cause.begin(),
                                                                 report.refusals_by_cause.end());
  std::ranges::stable_sort(
      causes, [](const auto& one, const auto& other) { return one.second > other.second; });
  if (!causes.empty()) tell("Refusals by cause:");
  for (const auto& [cause, count] : causes)
    tell(fmt::format("{:>8}  {}", with_commas(count), cause));
  if (report.refused_for_a_move > 0)
    tell("To mend games that were refused for a move, try: boardlog repair FILE -o MENDED");
  if (!report.was_stopped) return;
  const std::string place =
      report.games_read == 0
          ? ""
          : fmt::format(", the last at {}:{}", printable(report.last_file), report.last_line);
  tell(fmt::format(
      "Interrupted: stopped after reading {}{}; {} stored. Run the same import again to finish it.",
      counted(report.games_read, "game"), place, with_commas(report.imported)));
}

}  // namespace boardlog::cli
