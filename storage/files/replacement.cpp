#include "storage/files/replacement.hpp"

#include <atomic>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "storage/files/inputs.hpp"
#include "storage/model/types.hpp"

namespace boardlog {
namespace {

namespace fs = std::filesystem;

std::atomic<std::uint64_t> drafts_made;
/// The names of the drafts that exist, where a signal handler can read them. A command has two at
/// most.
std::array<std::atomic<const char*>, 8> open_drafts;

/// Puts `name` in the first place that holds `old`.
void swap_open_draft(const char* old, const char* name) {
  for (std::atomic<const char*>& place : open_drafts) {
    if (const char* expected = old; place.compare_exchange_strong(expected, name)) return;
  }
}

std::error_code error_unless(bool went_well) {
  return {went_well ? 0 : errno, std::generic_category()};
}

/// Without its access control list, a file's group would get the widest rights that the list gives.
void copy_access_list(const fs::path& from, const fs::path& to) {
  constexpr const char* name = "system.posix_acl_access";
  std::string list(std::size_t{1} << 16U, '\0');
  if (const ssize_t size = ::getxattr(from.c_str(), name, list.data(), list.size()); size > 0)
    ::setxattr(to.c_str(), name, list.data(), static_cast<std::size_t>(size), 0);
}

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
  const std::error_code error = error_unless(descriptor >= 0 && ::fsync(descriptor) == 0);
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
  if (draft_.empty()) return;
  fs::remove(draft_, ignored);
  swap_open_draft(draft_.c_str(), nullptr);
}

Result<void> Replacement::make_draft(std::optional<fs::perms> if_new) {
  struct stat old {};
  const bool exists = ::stat(target_.c_str(), &old) == 0;
  // The superuser may write to any file, but one that nobody else may write is meant to stay.
  if (exists && ((old.st_mode & 0222U) == 0 || ::access(target_.c_str(), W_OK) != 0)) {
    return refuse(Code::would_overwrite,
                  target_.string() + " is write-protected, and will not be overwritten");
  }
  swap_open_draft(nullptr, draft_.c_str());
  const int descriptor = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                                exists || if_new ? 0600 : 0666);
  throw_if(error_unless(descriptor >= 0 && ::close(descriptor) == 0));
  if (exists) {
    const bool group_matters = (old.st_mode >> 3U & 7U) != (old.st_mode & 7U);
    if (::chown(draft_.c_str(), static_cast<uid_t>(-1), old.st_gid) != 0 && group_matters) {
      return refuse(Code::would_overwrite, target_.string() +
                                               " would lose its group, which is not one of yours; "
                                               "remove it or choose another name");
    }
    copy_access_list(target_, draft_);
  }
  const auto permissions = exists ? static_cast<fs::perms>(old.st_mode) & fs::perms::all : if_new;
  if (std::error_code ignored; permissions) fs::permissions(draft_, *permissions, ignored);
  return {};
}

void Replacement::commit() {
  // Only the superuser may give a file away, and so keep its owner.
  if (struct stat old{}; ::stat(target_.c_str(), &old) == 0)
    std::ignore = ::chown(draft_.c_str(), old.st_uid, static_cast<gid_t>(-1));
  throw_if(sync_to_disk(draft_));
  throw_if(error_unless(::rename(draft_.c_str(), target_.c_str()) == 0));
  // A new name lasts through a power cut only once its folder has been synced.
  throw_if(sync_to_disk(target_.parent_path()));
}

void Replacement::throw_if(std::error_code error) const {
  if (error)
    throw StorageError(fmt::format("{} cannot be written: {}", target_.string(), error.message()));
}

void remove_all_drafts() {
  for (const std::atomic<const char*>& place : open_drafts) {
    if (const char* name = place) ::unlink(name);
  }
}

}  // namespace boardlog
