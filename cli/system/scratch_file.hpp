#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

namespace boardlog::cli {

/// A file in a private folder, which goes when this does.
class ScratchFile {
 public:
  /// Only the last part of the name is used, for messages and for its extension.
  explicit ScratchFile(std::string_view name);
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile();

  void write(std::string_view bytes);

  /// Whether it stays within this size when it is unpacked. No more than that is unpacked to tell.
  [[nodiscard]] bool unpacks_within(std::uint64_t most_bytes) const;

  /// Removes the files of all that there are, and ends the process.
  [[noreturn]] static void clear_up_and_exit();

  [[nodiscard]] const std::string& folder() const { return folder_; }  ///< It ends in a slash.
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string folder_ = (std::filesystem::temp_directory_path() / "boardlog-XXXXXX").string();
  std::string path_;
  std::ofstream file_;
};

}  // namespace boardlog::cli
