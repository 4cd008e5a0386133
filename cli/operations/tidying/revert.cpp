#include "cli/operations/operation.hpp"

namespace boardlog::cli {

struct Revert : Operation<BulkChange> {
  std::int64_t change = 0;
  bool dry_run = false;

  Parameters parameters() override {
    return {parameter("id", "CHANGE", "Its number in the history", change).argument().required(),
            dry_run_parameter(dry_run)};
  }

  BulkChange run(Context& context) override {
    BulkChange done = or_refuse(revert(context.store(), change, dry_run));
    for (const Warning& warning : done.warnings) context.warn(warning);
    return done;
  }
};

template <>
Declaration declaration_of<Revert>() {
  return {.command = "revert",
          .route = "POST /api/history/{id}/revert",
          .summary = "Undo a whole command, even an import",
          .example = "revert 12",
          .formats = "text json",
          .make = make<Revert>};
}

}  // namespace boardlog::cli
