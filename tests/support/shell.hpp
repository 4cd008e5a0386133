#pragma once

// Tests of the real program, written as a user would type them.

#include <cstdlib>
#include <string>
#include <string_view>

#include "tests/support/scratch.hpp"

namespace boardlog::testing {

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

class ShellTest : public ::testing::Test {
 protected:
  /// Runs bash in the scratch folder, with the built programs first on PATH and `examples` at hand.
  /// `until_true COMMAND` there tries a command until it succeeds, for at most a minute.
  Ran run(std::string_view script);
  /// The output of a script that must succeed at every step.
  std::string out(std::string_view script);
  /// The IDs of the games that `list` gives, run together: "13".
  std::string ids(const std::string& filter) {
    return out("boardlog list --format csv --columns id " + filter + " | tail -n +2 | tr -d '\\n'");
  }
  /// Runs each line of a page of the manual that begins with "$ ", and expects what follows it.
  void expect_as_printed(const std::string& page);
  /// A test skips without a program that it needs. In CI, which installs them all, it fails too.
  bool has_program(std::string_view name) {
    const bool is_there = run("command -v " + std::string(name)).status == 0;
    EXPECT_TRUE(is_there || std::getenv("CI") == nullptr) << name << " is not installed";
    return is_there;
  }

  Scratch scratch;
};

}  // namespace boardlog::testing
