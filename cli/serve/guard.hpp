// Who is let in.
#pragma once

#include <string>

#include "cli/serve/site.hpp"

namespace boardlog::cli {

/// Refuses a foreign `Host` or `Origin`.
Result<void> check_origin(const Site& site, const http::Exchange& exchange);

/// The bearer token, or else the parameter `token`.
std::string secret_of(const http::Exchange& exchange);

/// Refuses a request whose secret does not open the site.
Result<void> admit(const Site& site, http::Exchange& exchange);

/// Version 1.1 left its token in a cookie for each port, which the browser would go on sending out.
void clear_old_cookies(http::Exchange& exchange);

}  // namespace boardlog::cli
