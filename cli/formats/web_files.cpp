#include "cli/formats/web_files.hpp"

namespace boardlog::cli {

using namespace std::string_view_literals;

constexpr WebFiles application_files{
#include "app.inc"
};

constexpr WebFiles page_files{
#include "page.inc"
};

}  // namespace boardlog::cli
