#pragma once

#include "cli/operations/question.hpp"

namespace boardlog::cli {

/// What `import` and `convert` share: they filter many files as a stream, show progress and
/// refusals, keep the refused games, and stop at Ctrl-C.
struct LogStream {
  std::vector<std::string> paths;
  ImportOptions options;
  Question question;
  std::string rejects_name;
  std::unique_ptr<Output> rejects;
  bool awaits_files = false;

  /// `own` come after the files.
  Parameters parameters(const Parameters& own);

  /// Completes the options. It refuses a request of which no file is there, unless it awaits them.
  void begin(Context& context, BookUse use = BookUse::none);
  void finish(Context& context, const ImportReport& counts) const;
  /// Why nothing matched, the refusals by cause, and what to do about them or about a stop.
  void tell_what_remains(Context& context, const ImportReport& counts) const;

  [[nodiscard]] std::vector<std::string> files_read() const {
    return question.files_read(options.filter, paths);
  }
};

Result<void> check_is_there(const std::string& path);

/// The line that sums up an import.
std::string summary_of(const ImportReport& counts);
/// "2 refused; 30 filtered out."
std::string games_not_kept(const ImportReport& counts);

}  // namespace boardlog::cli
