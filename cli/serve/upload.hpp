#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

namespace boardlog::serve {

/// A client's file, in a private folder that goes when this does. Some containers cannot be read
/// as they arrive, and a client that breaks off must import nothing.
class Upload {
 public:
  /// Only the last part of the name is used, for messages and for its extension.
  explicit Upload(std::string_view name);
  Upload(const Upload&) = delete;
  Upload& operator=(const Upload&) = delete;
  ~Upload();

  void write(std::string_view bytes);

  /// Whether it stays within this size when it is unpacked. No more than that is unpacked to tell.
  [[nodiscard]] bool unpacks_within(std::uint64_t most_bytes) const;

  /// Removes the files of all uploads that are under way, and ends the process.
  [[noreturn]] static void clear_up_and_exit();

  [[nodiscard]] const std::string& folder() const { return folder_; }  ///< It ends in a slash.
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string folder_ = (std::filesystem::temp_directory_path() / "boardlog-XXXXXX").string();
  std::string path_;
  std::ofstream file_;
};

}  // namespace boardlog::serve
