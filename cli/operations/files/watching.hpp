#pragma once

#include <mutex>

#include "cli/operations/context.hpp"
#include "cli/system/file_watch.hpp"
#include "storage/import/updater.hpp"

namespace boardlog::cli {

/// Updates games at every change of some files. It tells each refusal and warning only once.
class Watching {
 public:
  /// It has the context to itself from now on.
  Watching(std::vector<std::string> paths, ImportOptions options, Context& context);

  /// Reads the files as they are now.
  ImportReport begin();
  /// Goes on until the options' `stop` is set. `tell` is given each reading that stored something.
  void follow(const std::function<void(const ImportReport&)>& tell);
  /// Waits a few seconds at most for a reading to end, and lets no other begin.
  void halt();

 private:
  ImportReport read(const std::set<std::string>& changed);
  bool is_news(std::string_view message, const Circumstances& facts);

  std::vector<std::string> paths_;
  ImportOptions options_;
  Context& context_;
  FileWatch watch_{paths_};
  Updater updater_{paths_, options_};
  std::set<std::string> told_;
  std::timed_mutex reading_;
};

}  // namespace boardlog::cli
