#include "tests/support/shell.hpp"

namespace boardlog::testing {
namespace {

// tests/web works the page in a browser.
TEST_F(ShellTest, AThousandGamesMakeAPageUnderFiveMegabytes) {
  scratch.write("g", random_archive(1000, 200));
  const std::string page = out("boardlog import g >/dev/null; boardlog export --format html");
  EXPECT_THAT(page, HasSubstr("{\"id\":1000,"));
  EXPECT_LT(page.size(), 5'000'000);
}

}  // namespace
}  // namespace boardlog::testing
