#include "cli/app/web_files.hpp"

namespace boardlog::app {

using namespace std::string_view_literals;

constexpr WebFiles application_files{
#include "app.inc"
};

constexpr WebFiles page_files{
#include "page.inc"
};

}  // namespace boardlog::app
