#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace boardlog::cli {

/// Sleeps until files or folders change. It watches their names rather than the files, so they may
/// be replaced, or be missing. It opens none of them, which would drop SQLite's locks.
class FileWatch {
 public:
  /// Whatever changes from now on is reported.
  explicit FileWatch(std::vector<std::string> paths);
  FileWatch(const FileWatch&) = delete;
  FileWatch& operator=(const FileWatch&) = delete;
  ~FileWatch();

  /// The paths that changed, spelt as they were given, or as a walk of their folder spells them.
  /// There are none if a signal has set `stop`, or if the time is up.
  std::set<std::string> wait(const std::atomic<bool>* stop = nullptr,
                             std::optional<std::chrono::milliseconds> longest = {});

 private:
  /// Why a folder is watched: for the entry `name`, which leads to `path`; or with no name, for all
  /// that is in the folder `path`.
  struct Interest {
    std::string name;
    std::string path;
  };
  using Stamps = std::map<std::string, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

  void arm();
  void watch(const std::filesystem::path& folder, Interest interest, bool sees_writes);
  void watch_way_to(const std::string& path);
  void watch_within(const std::filesystem::path& folder);
  [[nodiscard]] bool sleep(const std::atomic<bool>* stop,
                           std::optional<std::chrono::milliseconds> longest) const;
  void read_events(std::set<std::string>& changed);
  void compare_stamps(std::set<std::string>& changed);

  std::vector<std::string> paths_;
  int descriptor_;
  std::multimap<int, Interest> interests_;
  /// Where the kernel cannot tell, as on a network share, sizes and times are compared instead.
  bool must_look_ = false;
  Stamps stamps_;
};

}  // namespace boardlog::cli
