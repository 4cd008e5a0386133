#include "tests/support/shell.hpp"

#include <cstdlib>

#include <fmt/core.h>
#include <sys/wait.h>

namespace boardlog::testing {

Ran ShellTest::run(std::string_view script) {
  // A sanitizer's own status must not pass for a refusal.
  const std::string file =
      scratch.write(".script", fmt::format(R"sh(
cd '{0}' || exit 99
export PATH='{1}':$PATH:/usr/games LC_ALL=C.UTF-8 ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
export XDG_CACHE_HOME=$PWD/.cache
unset BOARDLOG_DB BOARDLOG_OPENINGS BOARDLOG_PARQUET BOARDLOG_TOKEN NO_COLOR TMUX
ln -sfn '{2}/examples' examples
PATH=$PATH:'{2}/build-conda/duckdb/bin'
until_true() {{ for _ in $(seq 1200); do eval "$1" && return; sleep 0.05; done; echo "never: $1" >&2; return 1; }}
{3}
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

void ShellTest::expect_as_printed(const std::string& page) {
  out("rm -f boardlog.db; ln -sfn '" + (source_dir / "docs").string() + "' docs");
  const std::string text = read_file(source_dir / page);
  EXPECT_NE(text.find("\n$ "), std::string::npos) << page;
  for (auto at = text.find("\n$ "); at != std::string::npos; at = text.find("\n$ ", at + 1)) {
    const std::size_t line_end = text.find('\n', at + 1);
    const std::size_t end = std::min(text.find("\n$ ", line_end), text.find("\n```", line_end));
    const std::string command = text.substr(at + 3, line_end - at - 3);
    EXPECT_EQ(run("exec 2>&1; " + command).out, text.substr(line_end + 1, end - line_end))
        << command;
  }
}

}  // namespace boardlog::testing
