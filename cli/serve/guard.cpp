#include "cli/serve/guard.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <fmt/format.h>
#include <unistd.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::serve {
namespace {

/// Takes as long wherever they differ.
bool is_same_secret(std::string_view given, std::string_view secret) {
  if (given.size() != secret.size()) return false;
  int difference = 0;
  for (std::size_t at = 0; at < given.size(); ++at) difference |= given[at] ^ secret[at];
  return difference == 0;
}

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

Result<std::string> choose_token() {
  if (const char* given = std::getenv("BOARDLOG_TOKEN"); given != nullptr && *given != '\0') {
    // It must stand as it is in an address, a header and a cookie.
    const auto is_plain = [](char c) {
      return is_letter(c) || is_digit(c) || contains("-._~=/", c);
    };
    if (std::ranges::all_of(std::string_view(given), is_plain)) return given;
    return refuse(Code::usage, "BOARDLOG_TOKEN may have letters, digits and - . _ ~ = / only");
  }
  std::array<unsigned char, 16> bytes{};
  if (::getentropy(bytes.data(), bytes.size()) != 0)
    return refuse("the system gives no random bytes for a token");
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

Result<void> admit(const Site& site, http::Exchange& exchange) {
  const auto [address, port] = exchange.socket().own_address();
  const std::string host(exchange.header("Host"));
  if (!is_our_host(site, host, address))
    return refuse(Code::forbidden,
                  fmt::format("this server is not called \"{}\"; `serve --host` gives it a name",
                              excerpt(host)));
  const std::string_view origin = exchange.header("Origin");
  if (!origin.empty() && origin != "http://" + host && origin != "https://" + host)
    return refuse(Code::forbidden, "requests from another site's pages are refused");
  if (site.token.empty()) return {};

  // All ports of a host share its cookies.
  const std::string cookie = fmt::format("boardlog_{}={}", port, site.token);
  for (const auto& [name, value] : exchange.query()) {
    if (name != "token" || !is_same_secret(value, site.token)) continue;
    // Lax lets a shared link in. Following one changes nothing.
    exchange.add_header("Set-Cookie", cookie + "; Path=/; HttpOnly; SameSite=Lax");
    return {};
  }
  if (std::string_view rest = exchange.header("Authorization");
      is_one_of(take_word(rest), std::array{"bearer"}) && is_same_secret(trim(rest), site.token))
    return {};
  for (std::string_view rest = exchange.header("Cookie"); !rest.empty();) {
    if (is_same_secret(trim(take_until(rest, ';')), cookie)) return {};
  }
  return refuse(Code::unauthorized,
                "open the whole address that `boardlog serve` printed, or send its token as "
                "Authorization: Bearer");
}

}  // namespace boardlog::serve
