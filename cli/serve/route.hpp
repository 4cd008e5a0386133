// How a route describes itself. Its parameters are options as commands have them, so flags, query
// parameters and the OpenAPI document cannot drift apart.
#pragma once

#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/serve/call.hpp"

namespace boardlog::serve {

using Options = std::vector<cli::Option>;

/// Made anew for each request. Its options write into its own members.
class Route {
 public:
  Route() = default;
  Route(const Route&) = delete;
  Route& operator=(const Route&) = delete;
  virtual ~Route() = default;

  virtual Options options() { return {}; }
  /// Unless it has sent a stream itself.
  virtual Json answer(Call& call) = 0;
};

struct RouteEntry {
  std::string_view method;
  std::string_view path;  ///< "{id}" stands for a number.
  std::string_view summary;
  std::string_view schema;  ///< Of the answer, or of each of a stream's items: see openapi.json.
  std::unique_ptr<Route> (*make)();
  std::string_view type = json_type;
  bool writes = method == "POST";
  bool takes_file = false;

  [[nodiscard]] bool takes_json() const { return method == "POST" && !takes_file; }
};

template <class T>
std::unique_ptr<Route> make() {
  return std::make_unique<T>();
}

using Routes = std::vector<RouteEntry>;

// Each is defined in the file of its name.
Routes access_routes();
Routes archive_routes();
Routes board_routes();
Routes game_routes();
Routes import_routes();
Routes question_routes();
Routes tidying_routes();

const Routes& all_routes();

/// With the number in the path.
Result<std::pair<const RouteEntry*, std::int64_t>> find_route(std::string_view method,
                                                              std::string_view path);

/// FILTER after a route's own options, without those that name a file.
Options with_filter(app::Question& question, Options options);

/// A page of a list: 50 rows unless more are asked for, and at most 1,000.
std::size_t page_size(std::optional<std::size_t> limit);

Json openapi_document();

}  // namespace boardlog::serve
