#pragma once

// An operation is declared once. Its command, help, manual page, completion, route, OpenAPI entry
// and TypeScript type all follow from that. docs/architecture.md shows how to add one.

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace boardlog::cli {

class AnyOperation;

/// How the API sends an operation's view.
enum class Delivery : std::uint8_t {
  object,  ///< One JSON object.
  events,  ///< Each of its rows as a server-sent event.
  news,    ///< Lines tell of progress and refusals, and then the view.
  file,    ///< What the operation writes to its output.
};

struct Declaration {
  std::string_view command = {};  ///< Empty if only the API has it.
  std::string_view route = {};    ///< "GET /api/games/{id}"; empty if only the terminal has it.
  std::string_view summary;
  std::string_view example = {};
  std::string_view formats = {};  ///< The choices of --format, with the default first: "text json".
  Delivery delivery = Delivery::object;
  bool takes_file = delivery == Delivery::news;  ///< As the body of the request.
  bool writes = route.starts_with("POST");
  bool is_query = !writes;  ///< It changes nothing, so it may be paused, or stopped halfway.
  std::unique_ptr<AnyOperation> (*make)() = nullptr;
};

/// Each operation's own file gives this for its type.
template <class Operation>
Declaration declaration_of();

using Catalogue = std::span<Declaration (*const)()>;

/// All but those that only make sense in one front end, which lists them itself.
Catalogue all_operations();

}  // namespace boardlog::cli
