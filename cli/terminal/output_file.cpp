#include "cli/terminal/output_file.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/core.h>
#include <unistd.h>

#include "cli/terminal/console.hpp"
#include "cli/terminal/refused.hpp"

namespace boardlog::cli {

namespace fs = std::filesystem;

namespace {

bool is_a_database(const fs::path& file) {
  std::error_code ignored;
  if (!fs::is_regular_file(file, ignored)) return false;
  constexpr std::string_view signature = "SQLite format 3";
  std::string start(signature.size(), ' ');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start == signature;
}

}  // namespace

OutputFile::OutputFile(const std::string& name, const std::string& database) : target_(name) {
  if (name.empty() || name == "-") return;
  std::error_code ignored;
  if (is_a_database(target_) || fs::weakly_canonical(fs::absolute(target_), ignored) ==
                                    fs::weakly_canonical(fs::absolute(database), ignored)) {
    throw Refused({name + " is a database, and will not be overwritten", Code::would_overwrite});
  }
  const fs::file_status status = fs::symlink_status(target_, ignored);
  if (!fs::exists(status) || fs::is_regular_file(status)) {
    partial_ =
        target_.parent_path() / fmt::format(".{}.{}", target_.filename().string(), ::getpid());
  }
  file_.reset(std::fopen((partial_.empty() ? target_ : partial_).c_str(), "wb"));
  if (!file_) fail();
  if (fs::is_regular_file(status)) fs::permissions(partial_, status.permissions(), ignored);
}

OutputFile::~OutputFile() {
  std::error_code ignored;
  if (!partial_.empty()) fs::remove(partial_, ignored);
}

void OutputFile::write(std::string_view text) {
  if (!file_) return print(text);
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) fail();
}

void OutputFile::finish() {
  if (!file_) return;
  if (std::fclose(file_.release()) != 0) fail();
  if (!partial_.empty() && std::rename(partial_.c_str(), target_.c_str()) != 0) fail();
}

void OutputFile::fail() const {
  throw StorageError(fmt::format("{} cannot be written: {}", target_.string(),
                                 std::generic_category().message(errno)));
}

}  // namespace boardlog::cli
