#include "cli/system/editor.hpp"

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <vector>

#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/error.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <unistd.h>

#include "storage/model/types.hpp"

namespace boardlog::cli {

std::string write_draft(std::string_view text, std::string_view extension) {
  std::error_code ignored;
  std::string name = (std::filesystem::temp_directory_path(ignored) / "boardlog-XXXXXX.")
                         .string()
                         .append(extension);
  const int descriptor = ::mkstemps(name.data(), static_cast<int>(extension.size()) + 1);
  if (descriptor < 0 || ::close(descriptor) != 0 ||
      !(std::ofstream(name, std::ios::binary) << text << std::flush))
    throw StorageError(name + " cannot be written");
  return name;
}

bool run_editor(const std::string& file) {
  // The shell splits the editor's own words, as in "code --wait". The file is only an argument.
  const std::vector<std::string> words{"-c", R"(eval "exec ${VISUAL:-${EDITOR:-editor}} \"\$1\"")",
                                       "sh", file};
  // The terminal sends Ctrl-C and Ctrl-\ to both programs, but they are meant for the editor.
  const auto on_interrupt = std::signal(SIGINT, SIG_IGN);
  const auto on_quit = std::signal(SIGQUIT, SIG_IGN);
  const auto heed_signals = [](auto& /*launch*/) {
    for (const int number : {SIGINT, SIGQUIT, SIGPIPE, SIGXFSZ}) std::signal(number, SIG_DFL);
  };
  namespace process = boost::process;
  std::error_code error;
  process::child editor(process::exe = "/bin/sh", process::args = words,
                        process::extend::on_exec_setup = heed_signals, error);
  if (!error) editor.wait(error);
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGQUIT, on_quit);
  return !error && editor.exit_code() == 0;
}

}  // namespace boardlog::cli
