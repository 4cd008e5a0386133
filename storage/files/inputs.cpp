#include "storage/files/inputs.hpp"

#include <algorithm>

#include "storage/files/replacement.hpp"

namespace boardlog {
namespace {

namespace fs = std::filesystem;

std::optional<std::uint64_t> size_on_disk(const fs::path& file) {
  std::error_code error;
  const std::uint64_t size = fs::file_size(file, error);
  return error ? std::nullopt : std::optional(size);
}

void add_folder(const fs::path& folder, const fs::path& database, std::vector<Input>& inputs) {
  std::error_code error;
  std::vector<fs::directory_entry> entries;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    if (!entry->path().filename().string().starts_with('.')) entries.push_back(*entry);
  }
  if (error) inputs.push_back({folder.string(), 0, true, "cannot be read: " + error.message()});
  // By name, so that games get the same IDs on every machine.
  std::ranges::sort(entries, {}, [](const fs::directory_entry& entry) {
    return std::string_view(entry.path().native());
  });
  for (const fs::directory_entry& entry : entries) {
    if (entry.is_directory(error)) {
      if (!entry.is_symlink(error)) add_folder(entry.path(), database, inputs);
    } else if (entry.is_regular_file(error) && !database_beside(entry.path(), database)) {
      // A database is made of whole pages, which spares most files a closer look.
      constexpr std::uint64_t smallest_page = 512;
      const std::optional<std::uint64_t> size = size_on_disk(entry.path());
      if (size.value_or(0) % smallest_page != 0 || !fs::equivalent(entry.path(), database, error))
        inputs.push_back({entry.path().string(), size});
    }
  }
}

}  // namespace

std::vector<Input> list_inputs(std::span<const std::string> paths, const fs::path& database) {
  std::vector<Input> inputs;
  for (const std::string& path : paths) {
    std::error_code error;
    if (path != "-" && fs::is_directory(path, error)) {
      const std::size_t before = inputs.size();
      add_folder(path, database, inputs);
      if (inputs.size() == before) inputs.push_back({path, 0, true, "the folder has no files"});
    } else {
      inputs.push_back({path, size_on_disk(path), true,
                        fs::equivalent(path, database, error) ? "it is the database itself" : ""});
    }
  }
  return inputs;
}

}  // namespace boardlog
