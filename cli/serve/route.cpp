#include "cli/serve/route.hpp"

#include <fmt/core.h>

#include "cli/args/filter_options.hpp"
#include "cli/terminal/refused.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::serve {
namespace {

/// The path's number, or 0 if it needs none; nothing if it does not fit.
std::optional<std::int64_t> fit(std::string_view pattern, std::string_view path) {
  const std::string_view before = take_until(pattern, '{');
  if (pattern.empty()) return path == before ? std::optional(0) : std::nullopt;
  take_until(pattern, '}');
  if (!skip(path, before)) return std::nullopt;
  const auto number = parse_number<std::int64_t>(take_while(path, is_digit));
  return path == pattern ? number : std::nullopt;
}

}  // namespace

const Routes& all_routes() {
  static const Routes all = [] {
    Routes routes;
    for (const Routes& some : {archive_routes(), question_routes(), game_routes(), board_routes(),
                               import_routes(), tidying_routes(), access_routes()})
      routes.insert(routes.end(), some.begin(), some.end());
    return routes;
  }();
  return all;
}

Result<std::pair<const RouteEntry*, std::int64_t>> find_route(std::string_view method,
                                                              std::string_view path) {
  for (const RouteEntry& entry : all_routes()) {
    if (const auto number = fit(entry.path, path); number && entry.method == method)
      return std::pair(&entry, *number);
  }
  return refuse(Code::no_such_route, fmt::format("there is no {} {}; see /api/openapi.json",
                                                 excerpt(method), excerpt(path)));
}

Options with_filter(app::Question& question, Options options) {
  options = cli::with_filter(question, std::move(options));
  std::erase_if(options, [](const cli::Option& option) { return option.value_name == "FILE"; });
  return options;
}

std::size_t page_size(std::optional<std::size_t> limit) {
  constexpr std::size_t usual = 50;
  constexpr std::size_t most = 1000;
  if (limit > most)
    throw cli::Refused({fmt::format("a page may have {} rows; ask for more with offset", most),
                        Code::out_of_range,
                        {.least = 0, .most = most}});
  return limit.value_or(usual);
}

}  // namespace boardlog::serve
