#include "cli/operations/operation.hpp"
#include "cli/views/move_log.hpp"

namespace boardlog::cli {

struct Log : Operation<MoveLog> {
  GameId id{};
  std::optional<Version> version;

  Parameters parameters() override { return {id_parameter(id), version_parameter(version)}; }

  MoveLog run(Context& context) override { return {or_refuse(context.store().load(id, version))}; }

  void display(const MoveLog& log, Context& /*context*/) override { print_log(log); }
};

template <>
Declaration declaration_of<Log>() {
  return {.command = "log",
          .route = "GET /api/games/{id}/log",
          .summary = "List a game's moves, and what each did",
          .example = "log 3",
          .formats = "text json",
          .make = make<Log>};
}

}  // namespace boardlog::cli
