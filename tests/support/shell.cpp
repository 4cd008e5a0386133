#include "tests/support/shell.hpp"

#include <cstdlib>

#include <fmt/core.h>
#include <sys/wait.h>

namespace boardlog::testing {

Ran ShellTest::run(std::string_view script) {
  // A sanitizer's own status must not pass for a refusal.
  const std::string file =
      scratch.write(".script", fmt::format(R"sh(
cd '{}' || exit 99
export PATH='{}':$PATH:/usr/games LC_ALL=C.UTF-8 ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
export XDG_CACHE_HOME=$PWD/.cache
unset BOARDLOG_DB BOARDLOG_OPENINGS BOARDLOG_TOKEN NO_COLOR TMUX
ln -sfn '{}/examples' examples
until_true() {{ for _ in $(seq 1200); do eval "$1" && return; sleep 0.05; done; echo "never: $1" >&2; return 1; }}
{}
)sh",
                                           scratch.folder().string(), BOARDLOG_BINARY_DIR,
                                           source_dir.string(), script));
  const int status =
      std::system(fmt::format("bash '{0}' </dev/null >'{0}.out' 2>'{0}.err'", file).c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(file + ".out"),
          read_file(file + ".err")};
}

std::string ShellTest::out(std::string_view script) {
  const Ran ran = run("set -e -o pipefail\n" + std::string(script));
  EXPECT_EQ(ran.status, 0) << script << '\n' << ran.out << ran.err;
  return ran.out;
}

}  // namespace boardlog::testing
