#include "storage/files/replacement.hpp"

#include <atomic>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "storage/files/inputs.hpp"
#include "storage/model/types.hpp"

namespace boardlog {
namespace {

namespace fs = std::filesystem;

std::atomic<std::uint64_t> drafts_made;

/// Where the name leads, also through a link to a file that does not exist yet.
fs::path resolved(fs::path file) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; links < most_links && fs::is_symlink(file, ignored); ++links)
    file = file.parent_path() / fs::read_symlink(file, ignored);
  const fs::path whole = fs::weakly_canonical(fs::absolute(file, ignored), ignored);
  return whole.empty() ? file : whole;
}

std::error_code sync_to_disk(const fs::path& file) {
  const int descriptor = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
  const std::error_code error(descriptor < 0 || ::fsync(descriptor) != 0 ? errno : 0,
                              std::generic_category());
  if (descriptor >= 0) ::close(descriptor);
  return error;
}

}  // namespace

bool is_a_database(const fs::path& file) {
  std::error_code ignored;
  if (!fs::is_regular_file(file, ignored)) return false;
  constexpr std::string_view signature = "SQLite format 3";
  std::string start(signature.size(), ' ');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start == signature;
}

std::optional<fs::path> database_beside(const fs::path& file, const fs::path& own) {
  const std::string name = file.string();
  for (const std::string_view suffix : sidecar_suffixes) {
    if (!name.ends_with(suffix)) continue;
    fs::path owner = name.substr(0, name.size() - suffix.size());
    if (resolved(owner) == resolved(own) || is_a_database(owner)) return owner;
  }
  return std::nullopt;
}

Result<Replacement> Replacement::of(const fs::path& target, const fs::path& database,
                                    std::span<const std::string> inputs) {
  const std::string name = target.string();
  const fs::path real = resolved(target);
  std::error_code ignored;
  if (real == resolved(database) || fs::equivalent(real, database, ignored))
    return refuse(Code::would_overwrite, name + " is the database itself");
  if (const auto owner = database_beside(real, database)) {
    return refuse(Code::would_overwrite,
                  fmt::format("{} is a name that SQLite uses for the database {}; choose another",
                              name, owner->filename().string()));
  }
  for (const Input& input :
       fs::exists(real, ignored) ? list_inputs(inputs, database) : std::vector<Input>()) {
    if (fs::equivalent(input.path == "-" ? "/dev/stdin" : input.path, real, ignored))
      return refuse(Code::usage, name + " is being read, and will not be overwritten");
  }
  return Replacement(real);
}

Replacement::Replacement(fs::path target)
    : target_(std::move(target)),
      draft_(target_.parent_path() /
             fmt::format(".boardlog-draft-{}-{}", ::getpid(), ++drafts_made)) {
  std::error_code ignored;
  fs::remove(draft_, ignored);
}

Replacement::Replacement(Replacement&& other) noexcept
    : target_(std::move(other.target_)), draft_(std::exchange(other.draft_, {})) {}

Replacement::~Replacement() {
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(draft_, ignored);
}

void Replacement::commit() {
  std::error_code error = sync_to_disk(draft_);
  if (!error) fs::rename(draft_, target_, error);
  // A new name lasts through a power cut only once its folder has been synced.
  if (!error) error = sync_to_disk(target_.parent_path());
  if (error)
    throw StorageError(fmt::format("{} cannot be written: {}", target_.string(), error.message()));
}

}  // namespace boardlog
