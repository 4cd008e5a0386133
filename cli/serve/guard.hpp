// Who is let in.
#pragma once

#include <string>

#include "cli/serve/site.hpp"

namespace boardlog::serve {

/// $BOARDLOG_TOKEN, or else a random one.
Result<std::string> choose_token();

/// Refuses a foreign `Host` or `Origin`, and then a missing token. A browser that brings the token
/// in its address is given a cookie of it.
Result<void> admit(const Site& site, http::Exchange& exchange);

}  // namespace boardlog::serve
