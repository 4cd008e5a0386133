#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

/// The exported page in a real browser. tests/cli/page_checks.js works it and says what it saw.
class Page : public ShellTest {
 protected:
  void SetUp() override {
    if (!has_program("chromium")) GTEST_SKIP() << "chromium is not installed";
  }

  std::string seen_in_browser(std::string_view address) {
    std::string page = out("boardlog export --format html");
    page.insert(page.rfind("</body>"),
                "<script>" + read_file(source_dir / "tests/cli/page_checks.js") + "</script>");
    scratch.write("page.html", page);
    const std::string dom =
        out("HOME=$PWD chromium --headless --disable-gpu --disable-quic --no-first-run "
            "--disable-background-networking "
            "--disable-component-update --disable-sync --user-data-dir=profile $([[ $EUID != 0 ]] "
            "|| echo --no-sandbox) "
            "--dump-dom \"file://$PWD/page.html" +
            std::string(address) + "\"");
    const std::size_t start = dom.rfind("<pre>") + 5;
    return dom.substr(start, dom.rfind("</pre>") - start);
  }
};

TEST_F(Page, ItsControlsWorkAndUsersTextStaysText) {
  out("boardlog import examples/chess.pgn examples/*.log; boardlog tag 1 'White=</script><b>' "
      "'Event=<!--<script>'");
  EXPECT_EQ(
      seen_in_browser("#game=1&move=7"),
      "link: 4. dxe5 · Black to move, 31 pieces\n"
      "title: Chess: &lt;/script&gt;&lt;b&gt; - Duke of Brunswick and Count Isouard, 0 b elements\n"
      "comment: true\n"
      "arrow: 4... Bxf3 · White to move, 30 pieces\n"
      "address: #game=1&amp;move=8\n"
      "button: 17. Rd8# · Checkmate: White has won, 20 pieces\n"
      "slider: Start · White to move, 32 pieces\n"
      "flip: true\n"
      "filter: 1 of 5 games\n"
      "other game: 21. A FFFF · Either team may move, 8 pieces\n");
}

TEST_F(ShellTest, AThousandGamesMakeAPageUnderFiveMegabytes) {
  scratch.write("g", random_archive(1000, 200));
  const std::string page = out("boardlog import g >/dev/null; boardlog export --format html");
  EXPECT_THAT(page, HasSubstr("{\"id\":1000,"));
  EXPECT_LT(page.size(), 5'000'000);
}

}  // namespace
}  // namespace boardlog::testing
