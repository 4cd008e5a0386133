#pragma once

#include "cli/app/importing.hpp"
#include "cli/terminal/output_file.hpp"
#include "cli/terminal/progress.hpp"

namespace boardlog::cli {

/// What a command that reads many files does meanwhile: it shows progress and refusals, keeps the
/// refused games, and stops at Ctrl-C.
class ImportWatch {
 public:
  /// Sets the request's options for progress and stopping. `rejects` names a file, or is empty.
  ImportWatch(app::ImportRequest& request, const std::string& rejects, const std::string& database,
              std::span<const std::string> inputs);
  ImportWatch(const ImportWatch&) = delete;
  ImportWatch& operator=(const ImportWatch&) = delete;
  ~ImportWatch() = default;

  [[nodiscard]] const app::ImportListener& listener() const { return listener_; }
  void finish(const ImportReport& counts);

 private:
  Progress progress_;
  std::optional<OutputFile> rejects_;
  app::ImportListener listener_;
};

}  // namespace boardlog::cli
