#include "cli/operations/files/reading_logs.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "cli/operations/hints.hpp"
#include "cli/operations/usual_parameters.hpp"
#include "cli/system/interruption.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {

Result<void> check_is_there(const std::string& path) {
  std::error_code ignored;
  if (path == "-" || std::filesystem::exists(path, ignored)) return {};
  return tl::unexpected(in_file(path, {"no such file or folder", Code::unreadable_file}));
}

Parameters LogStream::parameters(const Parameters& own) {
  return Parameters{parameter("file", "FILE",
                              "Files or folders of logs, or another database; - is standard input",
                              paths)
                        .argument()
                        .required()} +
         own +
         Parameters{encoding_parameter(options.encoding), pieces_parameter(options.piece_letters),
                    parameter("rejects", "FILE", "Copy refused games to this file, verbatim",
                              rejects_name)};
}

void LogStream::begin(Context& context, BookUse use) {
  const Selection selection = question.select_from_files(context, use);
  options.filter = selection.filter;
  options.offset = selection.offset;
  options.limit = selection.limit;
  if (!awaits_files && std::ranges::none_of(paths, [](const auto& path) {
        return check_is_there(path).has_value();
      }))
    or_refuse(check_is_there(paths.front()));
  if (!rejects_name.empty()) rejects = context.output(rejects_name, files_read());
  if (context.front() == Front::terminal) options.stop = &stop_on_signals();

  options.on_warning = [&context](const Warning& warning) { context.warn(warning); };
  // The refused games make one file, so they all take the encoding of the first.
  options.on_refusal = [this, &context,
                        encoder = std::optional<Encoder>()](const RefusedText& refused) mutable {
    const auto& [refusal, text, encoding] = refused;
    context.report_with(refusal, text);
    if (!rejects || text.empty()) return;
    const bool needs_mark = !encoder && encoding.is_marked;
    if (!encoder) encoder.emplace(encoding);
    rejects->write(encoder->encode((needs_mark ? "\uFEFF" : "") + text +
                                   (is_line_end(text.back()) ? "\n" : "\n\n")));
  };
  options.on_progress = [&context](const ImportReport& counts) {
    const auto total = static_cast<double>(counts.total_bytes);
    context.note_stored(counts.imported);
    context.progress(counts.games_read, "game",
                     total == 0 ? 0 : static_cast<double>(counts.bytes_read) / total);
  };
}

void LogStream::finish(Context& context, const ImportReport& counts) const {
  context.end_progress();
  if (rejects && counts.games_read > 0)
    counts.was_stopped ? rejects->finish_unless_replacing() : rejects->finish();
  if (counts.refused > 0) context.end_with(Exit::refused);
}

void LogStream::tell_what_remains(Context& context, const ImportReport& counts) const {
  if (counts.left_out > 0 && counts.imported + counts.updated.value_or(0) + counts.duplicates == 0)
    context.hint(
        "No game matches." + advice_on_kind(options.filter) +
        " To learn which filter fails, import a sample with ‹limit› alone, and give it to `list`.");
  std::vector<std::pair<std::string_view, std::uint64_t>> causes(counts.refusals_by_cause.begin(),
                                                                 counts.refusals_by_cause.end());
  std::ranges::stable_sort(causes, std::greater(), &decltype(causes)::value_type::second);
  if (!causes.empty()) context.hint("Refusals by cause:");
  for (const auto& [cause, count] : causes)
    context.hint(fmt::format("{:>8}  {}", with_commas(count), cause));
  if (counts.refused_for_a_move > 0)
    context.hint("To mend games that were refused for a move, try: boardlog repair FILE -o MENDED");
  if (!counts.was_stopped) return;
  const std::string place =
      counts.games_read == 0
          ? ""
          : fmt::format(", the last at {}:{}", printable(counts.last_file), counts.last_line);
  context.hint(fmt::format(
      "Interrupted: stopped after reading {}{}; {} stored. Run the same import again to finish it.",
      counted(counts.games_read, "game"), place, with_commas(counts.imported)));
  context.end_with(Exit::interrupted);
}

std::string summary_of(const ImportReport& counts) {
  const std::string known =
      counts.updated ? fmt::format("{} updated; {} unchanged", with_commas(*counts.updated),
                                   with_commas(counts.duplicates))
                     : counted(counts.duplicates, "duplicate");
  return fmt::format("Imported {}; {}; {}", counted(counts.imported, "game"), known,
                     games_not_kept(counts));
}

std::string games_not_kept(const ImportReport& counts) {
  return with_commas(counts.refused) + " refused" +
         (counts.left_out == 0 ? "." : "; " + with_commas(counts.left_out) + " filtered out.");
}

}  // namespace boardlog::cli
