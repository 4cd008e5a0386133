#pragma once

// From a request to the operation that it asks for.

#include "cli/http/exchange.hpp"
#include "cli/operations/operation.hpp"
#include "cli/system/scratch_file.hpp"

namespace boardlog::cli {

const std::vector<Declaration>& all_routes();
/// Those that only make sense in the server.
std::vector<Declaration> server_routes();

inline std::string_view method_of(const Declaration& route) {
  return route.route.substr(0, route.route.find(' '));
}
inline std::string_view path_of(const Declaration& route) {
  return route.route.substr(route.route.find(' ') + 1);
}
inline bool takes_json(const Declaration& route) {
  return method_of(route) == "POST" && !route.takes_file;
}

/// The operation of one route, ready for its parameters.
class Request {
 public:
  explicit Request(const Declaration& route);
  Request(const Request&) = delete;
  Request& operator=(const Request&) = delete;
  ~Request() = default;

  /// Refuses if there is none. `id` is set to the number in the path.
  static const Declaration& route_for(const http::Exchange& exchange, std::string& id);

  /// Gives the operation the number in the path, the query, and the body.
  void read(http::Exchange& exchange, const std::string& id);

  [[nodiscard]] AnyOperation& operation() const { return *operation_; }
  /// Those that a client may give, but for the one in the path.
  [[nodiscard]] const Parameters& parameters() const { return offered_; }

 private:
  void take(const http::Pairs& pairs) const;
  void take_upload(http::Exchange& exchange);

  const Declaration& route_;
  std::unique_ptr<AnyOperation> operation_;
  Parameters all_;
  Parameters offered_;
  std::string upload_name_;
  std::optional<ScratchFile> upload_;
};

}  // namespace boardlog::cli
