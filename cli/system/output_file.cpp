#include "cli/system/output_file.hpp"

#include <cerrno>
#include <system_error>

#include <fmt/core.h>

#include "cli/system/console.hpp"
#include "cli/system/interruption.hpp"
#include "cli/system/refused.hpp"

namespace boardlog::cli {

namespace fs = std::filesystem;

bool are_one_output(const std::string& one, const std::string& other) {
  const auto place = [](const std::string& name) {
    std::error_code ignored;
    return name.empty() || name == "-" ? fs::path()
                                       : fs::weakly_canonical(fs::absolute(name), ignored);
  };
  return place(one) == place(other);
}

OutputFile::OutputFile(std::string name, const std::string& database,
                       std::span<const std::string> inputs,
                       std::function<void(const Warning&)> warn)
    : name_(std::move(name)), warn_(std::move(warn)) {
  if (name_.empty() || name_ == "-") return;
  std::error_code ignored;
  const fs::file_status status = fs::status(name_, ignored);
  if (!fs::exists(status) || fs::is_regular_file(status))
    replacement_.emplace(or_refuse(Replacement::of(name_, database, inputs)));
  if (is_a_database(name_))
    throw Refused({name_ + " is a database, and will not be overwritten", Code::would_overwrite});
  // These name a stream that the shell has opened, whatever file may lie behind it.
  if (name_.starts_with("/dev/std") || name_.starts_with("/dev/fd/")) replacement_.reset();

  if (replacement_) {
    remove_drafts_on_signals();
    or_refuse(replacement_->make_draft());
  }
  file_.reset(std::fopen(replacement_ ? replacement_->draft().c_str() : name_.c_str(), "ab"));
  if (!file_) fail();
}

void OutputFile::write(std::string_view text) {
  if (!file_) return print(text);
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) fail();
}

void OutputFile::finish() {
  if (file_ && std::fclose(file_.release()) != 0) fail();
  if (replacement_) replacement_->commit();
}

void OutputFile::finish_unless_replacing() {
  std::error_code ignored;
  if (!replacement_ || !fs::exists(replacement_->target(), ignored)) return finish();
  warn_(
      {fmt::format("{} is left as it was, since the new one would not be whole; name a "
                   "new file to get the rest",
                   name_)});
}

void OutputFile::fail() const {
  throw StorageError(
      fmt::format("{} cannot be written: {}", name_, std::generic_category().message(errno)));
}

}  // namespace boardlog::cli
