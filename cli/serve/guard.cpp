#include "cli/serve/guard.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

/// Another site's name may be made to point here, and its scripts could then read the answers.
bool is_our_host(const Site& site, std::string_view host, std::string_view own_address) {
  // The port may be a tunnel's or a proxy's.
  const std::size_t colon = host.rfind(':');
  if (colon != std::string_view::npos && std::ranges::all_of(host.substr(colon + 1), is_digit))
    host = host.substr(0, colon);
  const std::string name = fold_case(host);
  return name == own_address || name == "localhost" || name == "127.0.0.1" || name == "[::1]" ||
         std::ranges::count(site.host_names, name,
                            [](const std::string& own) { return fold_case(own); }) > 0;
}

}  // namespace

Result<void> check_origin(const Site& site, const http::Exchange& exchange) {
  const std::string host(exchange.header("Host"));
  if (!is_our_host(site, host, exchange.socket().own_address().first))
    return refuse(Code::forbidden,
                  fmt::format("this server is not called \"{}\"; `serve --host` gives it a name",
                              excerpt(host)));
  const std::string_view origin = exchange.header("Origin");
  if (!origin.empty() && origin != "http://" + host && origin != "https://" + host)
    return refuse(Code::forbidden, "requests from another site's pages are refused");
  return {};
}

std::string secret_of(const http::Exchange& exchange) {
  if (std::string_view rest = exchange.header("Authorization");
      is_one_of(take_word(rest), std::array{"bearer"}))
    return std::string(trim(rest));
  for (const auto& [name, value] : exchange.query()) {
    if (name == "token") return value;
  }
  return "";
}

Result<void> admit(const Site& site, http::Exchange& exchange) {
  if (!site.keys) return {};
  const std::string secret = secret_of(exchange);
  if (!site.keys->opens(secret) && (exchange.method() != "GET" || !site.keys->take_ticket(secret)))
    return refuse(Code::unauthorized,
                  "open the last address that `boardlog serve` printed, or send its token as "
                  "Authorization: Bearer");
  exchange.vouch();
  return {};
}

void clear_old_cookies(http::Exchange& exchange) {
  for (std::string_view rest = exchange.header("Cookie"); !rest.empty();) {
    std::string_view cookie = trim(take_until(rest, ';'));
    std::string_view port = take_until(cookie, '=');
    if (skip(port, "boardlog_") && std::ranges::all_of(port, is_digit))
      exchange.add_header("Set-Cookie", fmt::format("boardlog_{}=; Path=/; Max-Age=0", port));
  }
}

}  // namespace boardlog::cli
