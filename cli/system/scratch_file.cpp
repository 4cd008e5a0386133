#include "cli/system/scratch_file.hpp"

#include <cerrno>
#include <climits>
#include <cstdlib>
#include <mutex>
#include <set>
#include <system_error>

#include "engine/text/unicode.hpp"
#include "storage/files/unpacking.hpp"

namespace boardlog::cli {

namespace {

std::mutex folders_mutex;

std::set<std::string>& folders() {
  static std::set<std::string> in_use;
  return in_use;
}

}  // namespace

ScratchFile::ScratchFile(std::string_view name) {
  const std::scoped_lock lock(folders_mutex);
  if (::mkdtemp(folder_.data()) == nullptr)
    throw std::system_error(errno, std::generic_category(), "the upload cannot be kept");
  folders().insert(folder_ += '/');
  const std::string last = printable(name.substr(name.find_last_of("/\\") + 1));
  const bool is_usable =
      last.find_first_not_of('.') != std::string::npos && last.size() <= NAME_MAX;
  path_ = folder_ + (is_usable ? last : "upload");
  file_.open(path_, std::ios::binary);
}

ScratchFile::~ScratchFile() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
  const std::scoped_lock lock(folders_mutex);
  folders().erase(folder_);
}

void ScratchFile::clear_up_and_exit() {
  const std::scoped_lock lock(folders_mutex);
  std::error_code ignored;
  for (const std::string& folder : folders()) std::filesystem::remove_all(folder, ignored);
  std::_Exit(0);
}

void ScratchFile::write(std::string_view bytes) {
  if (!(file_ << bytes << std::flush))
    throw std::system_error(errno, std::generic_category(), "the upload cannot be kept");
}

bool ScratchFile::unpacks_within(std::uint64_t most_bytes) const {
  std::ifstream file(path_, std::ios::binary);
  const auto read = [&](std::span<char> buffer) {
    return static_cast<std::size_t>(file.read(buffer.data(), std::ssize(buffer)).gcount());
  };
  Unpacking unpacking("", read, most_bytes);
  std::string discarded(std::size_t{128} << 10U, '\0');
  while (const auto plain = unpacking.next()) {
    while (plain->bytes.read(discarded).value_or(0) > 0) {
    }
  }
  return !unpacking.is_past_limit();
}

}  // namespace boardlog::cli
