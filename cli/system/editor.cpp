#include "cli/system/editor.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include <spawn.h>
#include <sys/wait.h>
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
  std::array<std::string, 5> words{
      "sh", "-c", R"(eval "exec ${VISUAL:-${EDITOR:-editor}} \"\$1\"")", "sh", file};
  const std::array<char*, 6> arguments{words[0].data(), words[1].data(), words[2].data(),
                                       words[3].data(), words[4].data(), nullptr};
  // The terminal sends Ctrl-C and Ctrl-\ to both programs, but they are meant for the editor.
  const auto on_interrupt = std::signal(SIGINT, SIG_IGN);
  const auto on_quit = std::signal(SIGQUIT, SIG_IGN);
  sigset_t ignored_here;
  ::sigemptyset(&ignored_here);
  for (const int number : {SIGINT, SIGQUIT, SIGPIPE, SIGXFSZ}) ::sigaddset(&ignored_here, number);
  posix_spawnattr_t settings;
  ::posix_spawnattr_init(&settings);
  ::posix_spawnattr_setsigdefault(&settings, &ignored_here);
  ::posix_spawnattr_setflags(&settings, POSIX_SPAWN_SETSIGDEF);

  pid_t process = 0;
  int status = 1;
  const bool has_ended =
      ::posix_spawn(&process, "/bin/sh", nullptr, &settings, arguments.data(), environ) == 0 &&
      ::waitpid(process, &status, 0) == process;
  ::posix_spawnattr_destroy(&settings);
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGQUIT, on_quit);
  return has_ended && status == 0;
}

}  // namespace boardlog::cli
