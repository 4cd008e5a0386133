#include "cli/system/file_watch.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include <linux/magic.h>
#include <poll.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "storage/files/inputs.hpp"

namespace boardlog::cli {
namespace {

using std::chrono::milliseconds;

bool may_be_written_elsewhere(const std::filesystem::path& folder) {
  constexpr std::array<std::uint32_t, 6> shares{NFS_SUPER_MAGIC,  SMB_SUPER_MAGIC,
                                                CIFS_SUPER_MAGIC, SMB2_SUPER_MAGIC,
                                                FUSE_SUPER_MAGIC, V9FS_MAGIC};
  struct statfs system {};
  return ::statfs(folder.c_str(), &system) == 0 &&
         std::ranges::count(shares, static_cast<std::uint32_t>(system.f_type)) > 0;
}

/// An interest in a folder's own renaming has the folder's whole path for a name.
bool is_folder_itself(std::string_view name) { return name.starts_with('/'); }

struct Step {
  std::filesystem::path path;
  ino_t node = 0;  ///< 0 if it is missing.
  bool is_folder = false;
  bool operator==(const Step&) const = default;
};

/// From the end of the way back to the root.
std::vector<Step> steps_of(std::filesystem::path way) {
  std::vector<Step> steps;
  for (; way.has_relative_path(); way = way.parent_path()) {
    if (!way.has_filename()) continue;
    struct stat status {};
    const bool exists = ::lstat(way.c_str(), &status) == 0;
    steps.push_back({way, exists ? status.st_ino : 0, exists && S_ISDIR(status.st_mode)});
  }
  return steps;
}

bool has_one_of(const std::filesystem::path& folder, const std::vector<std::string>& paths) {
  return std::ranges::any_of(paths, [&](const std::string& path) {
    std::error_code error;
    const std::filesystem::path named = std::filesystem::absolute(path, error);
    return named.has_filename() && named.parent_path() == folder &&
           std::filesystem::exists(named, error);
  });
}

}  // namespace

FileWatch::FileWatch(std::vector<std::string> paths)
    : paths_(std::move(paths)), descriptor_(::inotify_init1(IN_CLOEXEC | IN_NONBLOCK)) {
  arm();
  std::set<std::string> ignored;
  if (must_look_) compare_stamps(ignored);
}

FileWatch::~FileWatch() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

void FileWatch::watch(const std::filesystem::path& folder, Interest interest, bool sees_writes) {
  // Not IN_CLOSE_WRITE, which every reader of a database causes.
  std::uint32_t events = IN_CREATE | IN_MOVED_TO | (sees_writes ? IN_MODIFY | IN_ATTRIB : 0);
  if (!interest.name.empty()) events |= IN_DELETE | IN_MOVED_FROM;
  if (is_folder_itself(interest.name)) events = IN_MOVE_SELF;
  const int number =
      ::inotify_add_watch(descriptor_, folder.c_str(), events | IN_ONLYDIR | IN_MASK_ADD);
  const bool is_missing = number < 0 && (errno == ENOENT || errno == ENOTDIR);
  if (number >= 0) interests_.emplace(number, std::move(interest));
  if (sees_writes && !is_missing && (number < 0 || may_be_written_elsewhere(folder)))
    must_look_ = true;
}

/// Any folder on the way may be made or replaced, and so may whatever a link leads to. But one that
/// holds a watched name can only be renamed, which it tells itself. So what goes on in the folders
/// above it, such as /tmp, wakes nobody.
void FileWatch::watch_way_to(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  fs::path named = fs::absolute(path, error);
  if (!named.has_filename()) named = named.parent_path();
  const fs::path target = fs::read_symlink(named, error);
  const fs::path linked = target.empty() ? named : named.parent_path() / target;
  for (const fs::path& way : std::set{named, fs::weakly_canonical(linked, error)}) {
    // Again if the way has changed meanwhile, since no watch need have seen that.
    std::vector<Step> watched;
    int tries = 8;
    for (auto steps = steps_of(way); steps != watched;
         watched = std::exchange(steps, steps_of(way))) {
      bool holds_next = false;
      for (const Step& step : steps) {
        if (holds_next) watch(step.path, {step.path.string(), path}, false);
        if (!holds_next || !step.is_folder)
          watch(step.path.parent_path(), {step.path.filename().string(), path},
                step.path == way && !step.is_folder);
        holds_next = step.node != 0 || has_one_of(step.path.parent_path(), paths_);
      }
      if (--tries == 0) break;
    }
  }
}

void FileWatch::watch_within(const std::filesystem::path& folder) {
  watch(folder, {"", folder.string()}, true);
  std::error_code error;
  std::error_code ignored;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (entry->path().filename().string().starts_with('.')) continue;
    if (entry->is_symlink(ignored)) {
      watch_way_to(entry->path().string());
    } else if (entry->is_directory(ignored)) {
      watch_within(entry->path());
    }
  }
}

void FileWatch::arm() {
  const auto earlier = std::exchange(interests_, {});
  must_look_ = descriptor_ < 0;
  for (const std::string& path : paths_) {
    watch_way_to(path);
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) watch_within(path);
  }
  // A folder in which something was awaited would go on telling of all that is made there.
  for (const auto& [number, interest] : interests_) {
    const auto [first, end] = interests_.equal_range(number);
    if (std::all_of(first, end, [](const auto& one) { return is_folder_itself(one.second.name); }))
      ::inotify_add_watch(descriptor_, interest.name.c_str(), IN_MOVE_SELF | IN_ONLYDIR);
  }
  for (const auto& [number, interest] : earlier) {
    if (!interests_.contains(number)) ::inotify_rm_watch(descriptor_, number);
  }
}

/// True if there are events to read.
bool FileWatch::sleep(const std::atomic<bool>* stop, std::optional<milliseconds> longest) const {
  // Signals are held back from the look at the flag until the sleep has begun, so none is missed.
  sigset_t all;
  sigset_t usual;
  ::sigfillset(&all);
  ::pthread_sigmask(SIG_BLOCK, &all, &usual);
  const auto count = std::max(longest.value_or(milliseconds()), milliseconds()).count();
  const timespec time{count / 1000, count % 1000 * 1'000'000};
  pollfd events{descriptor_, POLLIN, 0};
  const bool is_ready =
      (stop == nullptr || !*stop) && ::ppoll(&events, 1, longest ? &time : nullptr, &usual) > 0;
  ::pthread_sigmask(SIG_SETMASK, &usual, nullptr);
  return is_ready;
}

void FileWatch::read_events(std::set<std::string>& changed) {
  std::array<char, 0x4000> buffer{};
  const auto size = std::max<ssize_t>(::read(descriptor_, buffer.data(), buffer.size()), 0);
  for (std::string_view rest(buffer.data(), static_cast<std::size_t>(size)); !rest.empty();) {
    inotify_event event{};
    std::memcpy(&event, rest.data(), sizeof event);
    std::string_view name = rest.substr(sizeof event, event.len);
    name = name.substr(0, name.find('\0'));
    rest.remove_prefix(sizeof event + event.len);
    if ((event.mask & (IN_Q_OVERFLOW | IN_UNMOUNT)) != 0)
      changed.insert(paths_.begin(), paths_.end());
    const auto [first, end] = interests_.equal_range(event.wd);
    for (const auto& [number, interest] : std::ranges::subrange(first, end)) {
      if (is_folder_itself(interest.name)) {
        if ((event.mask & IN_MOVE_SELF) != 0) changed.insert(interest.path);
      } else if (!interest.name.empty()) {
        if (interest.name == name) changed.insert(interest.path);
      } else if (!name.empty() && !name.starts_with('.')) {
        changed.insert((std::filesystem::path(interest.path) / name).string());
      }
    }
  }
}

void FileWatch::compare_stamps(std::set<std::string>& changed) {
  const Stamps earlier = std::exchange(stamps_, {});
  for (const Input& input : list_inputs(paths_, {})) {
    std::error_code ignored;
    const auto& stamp = stamps_[input.path] = {
        std::filesystem::last_write_time(input.path, ignored), input.size.value_or(0)};
    if (const auto old = earlier.find(input.path); old == earlier.end() || old->second != stamp)
      changed.insert(input.path);
  }
}

std::set<std::string> FileWatch::wait(const std::atomic<bool>* stop,
                                      std::optional<milliseconds> longest) {
  using Clock = std::chrono::steady_clock;
  constexpr milliseconds between_looks{400};
  constexpr milliseconds quiet{15};
  constexpr milliseconds longest_burst{150};
  std::set<std::string> changed;
  for (const auto began = Clock::now(); changed.empty();) {
    auto time = longest;
    if (time) *time -= std::chrono::floor<milliseconds>(Clock::now() - began);
    if ((stop != nullptr && *stop) || (time && time->count() <= 0)) return {};
    if (must_look_) time = std::min(time.value_or(between_looks), between_looks);
    if (sleep(stop, time)) read_events(changed);
    if (must_look_) compare_stamps(changed);
  }
  // A file is mostly written in several steps.
  for (const auto end = Clock::now() + longest_burst; Clock::now() < end && sleep(stop, quiet);)
    read_events(changed);
  arm();
  return changed;
}

}  // namespace boardlog::cli
