#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace boardlog {

/// A file that an import will read.
struct Input {
  std::string path;
  std::optional<std::uint64_t> size;  ///< Nothing for a pipe.
  bool was_named = false;             ///< By the user, rather than found in a folder.
  std::string problem = {};           ///< Why it cannot be read, if that is known already.
};

/// The files among the paths, and those in their folders, in the order in which they are read.
/// The database's own files are never read as logs.
std::vector<Input> list_inputs(std::span<const std::string> paths,
                               const std::filesystem::path& database);

}  // namespace boardlog
