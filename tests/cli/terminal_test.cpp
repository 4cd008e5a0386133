#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

/// The program on a real terminal, which tmux provides.
class Terminal : public ShellTest {
 protected:
  void SetUp() override {
    if (!has_program("tmux")) GTEST_SKIP() << "tmux is not installed";
  }

  /// In the script, `keys` types, and `see` waits for some text to be on the screen.
  std::string on_screen(std::string_view script) {
    return out(R"sh(t() { tmux -u -S tmux.socket -f /dev/null "$@"; }
        keys() { t send-keys "$@"; }
        see() { wanted=$1; until_true 't capture-pane -p | grep -qF -- "$wanted"' || { t capture-pane -p; false; }; }
        boardlog import examples/chess.pgn >/dev/null
        t new-session -d -x 100 -y 30 'PS1="ready> " bash --norc'; trap 't kill-server' EXIT; see ready
        )sh" + std::string(script));
  }
};

TEST_F(Terminal, ViewStepsThroughAGameWithItsMovesAndComments) {
  EXPECT_THAT(on_screen(R"sh(keys 'boardlog view 1' Enter; see 'Move 33 of 33'
      keys Home Right Right; see 'Move 2 of 33: 1... e5'
      keys End PPage Left Left Left Left; see 'A knight for two pawns'; t capture-pane -p)sh"),
              HasSubstr(">10. Nxb5"));
}

TEST_F(Terminal, ViewFollowsAppendsAndSurvivesAResize) {
  EXPECT_THAT(
      on_screen(R"sh(boardlog new yut >/dev/null; keys 'boardlog view 3' Enter; see 'Move 0 of 0'
      boardlog append 3 'A BFBB' >/dev/null; see 'Move 1 of 1'
      t resize-window -x 12 -y 3; see 'Move 1 of 1…'
      t resize-window -x 90 -y 32; see 'Pieces home'; t capture-pane -p)sh"),
      HasSubstr(">1. A BFBB"));
}

TEST_F(Terminal, ViewFitsEachBoardWithItsMovesAndKeysIntoEightyByTwentyFour) {
  EXPECT_THAT(
      on_screen(R"sh(boardlog import examples/yut.log >/dev/null; t resize-window -x 80 -y 24
      keys 'boardlog view 3' Enter; see 'Move 21 of 21'; t capture-pane -p)sh"),
      ::testing::AllOf(HasSubstr(">21. A FFFF"), HasSubstr("cham-meoki"), HasSubstr("Pieces home"),
                       HasSubstr("q: quit")));
}

TEST_F(Terminal, ViewGivesTheTerminalBackOnQuitAndOnCtrlC) {
  EXPECT_EQ(on_screen(R"sh(n=0; for key in q C-c; do n=$((n + 1))
        keys "stty -g > before; boardlog view 1; stty -g > after; echo ended \$((n = $n))" Enter; see 'Move 33 of 33'
        keys $key; see "ended $n"; cmp before after; t display -p '#{alternate_on} #{cursor_flag}'
      done)sh"),
            "0 1\n0 1\n");
}

TEST_F(Terminal, ColourAndBarsAppearUnlessNoColorIsSet) {
  EXPECT_EQ(
      on_screen(
          R"sh(keys 'clear; boardlog show 1; boardlog explore --game chess' Enter; see '█'; t capture-pane -pe | grep -c '48;5;94'
      keys 'clear; NO_COLOR=1 boardlog show 1' Enter; see '[R]'; t capture-pane -pe | grep -c '48;5;' || true)sh"),
      "8\n0\n");
}

TEST_F(Terminal, UsersTextCannotDriveIt) {
  EXPECT_EQ(on_screen(R"sh(boardlog tag 1 White=$'\e]2;taken\a' >/dev/null
      keys 'for c in list "show 1" "log 1" "export --format pgn" "list --format csv"; do boardlog $c; done; echo ended $?' Enter; see 'ended 0'
      see '\x1b]2;taken'; t display -p '#{pane_title}' | grep -c taken || true)sh"),
            "0\n");
}

TEST_F(Terminal, ALongImportShowsItsProgress) {
  scratch.write("g", random_archive(2000, 10));
  EXPECT_THAT(
      on_screen(
          R"sh(keys '(until [[ -e done ]]; do cat g; sleep 0.2; done) | boardlog import -' Enter; see ' a second'
      touch done; see Imported; t capture-pane -p)sh"),
      Not(HasSubstr(" a second")));
}

}  // namespace
}  // namespace boardlog::testing
