#include "cli/system/output_folder.hpp"

#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "cli/system/interruption.hpp"
#include "cli/system/refused.hpp"

namespace boardlog::cli {
namespace {

/// One sync of the whole disk, since one for each of a thousand files would take seconds.
bool sync_disk_of(const std::filesystem::path& folder) {
  const int descriptor = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  const bool is_synced = descriptor >= 0 && ::syncfs(descriptor) == 0;
  if (descriptor >= 0) ::close(descriptor);
  return is_synced;
}

bool make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  errno = error.value();
  return !error;
}

}  // namespace

OutputFolder::OutputFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
  stop_on_signals();
}

OutputFolder::~OutputFolder() {
  std::error_code ignored;
  if (!drafts_.empty()) std::filesystem::remove_all(drafts_, ignored);
}

FileSink OutputFolder::sink() {
  return {[this](const std::string& name) { begin(name); },
          [this](std::string_view bytes) {
            end_if_interrupted();
            check(file_.write(bytes.data(), std::ssize(bytes)).good());
          }};
}

void OutputFolder::begin(const std::string& name) {
  close();
  std::error_code ignored;
  if (std::filesystem::exists(std::filesystem::symlink_status(folder_ / name, ignored))) {
    throw Refused(
        {(folder_ / name).string() + " is there already; remove it, or name another folder",
         Code::would_overwrite});
  }
  if (drafts_.empty()) {
    std::string drafts = folder_ / ".boardlog-draft-XXXXXX";
    check(make_folder(folder_) && ::mkdtemp(drafts.data()) != nullptr);
    drafts_ = drafts;
  }
  file_.open(drafts_ / std::to_string(names_.size()), std::ios::binary);
  check(file_.good());
  names_.push_back(name);
}

void OutputFolder::close() {
  if (file_.is_open()) file_.close();
  check(file_.good());
}

void OutputFolder::finish() {
  end_if_interrupted();
  close();
  check(make_folder(folder_) && sync_disk_of(folder_));
  for (std::size_t n = 0; n < names_.size(); ++n) {
    const std::filesystem::path file = folder_ / names_[n];
    check(make_folder(file.parent_path()) &&
          std::rename((drafts_ / std::to_string(n)).c_str(), file.c_str()) == 0);
  }
  check(sync_disk_of(folder_));
}

void OutputFolder::check(bool went_well) const {
  if (went_well) return;
  throw StorageError(fmt::format("{} cannot be written: {}", folder_.string(),
                                 std::generic_category().message(errno)));
}

}  // namespace boardlog::cli
