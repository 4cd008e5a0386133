#include "cli/operations/hints.hpp"
#include "cli/operations/operation.hpp"

namespace boardlog::cli {

struct Rename : Operation<BulkChange> {
  std::string old_name;
  std::string new_name;
  bool dry_run = false;

  Parameters parameters() override {
    return {
        parameter("old", "OLD", "The name, exactly as it stands", old_name).argument().required(),
        parameter("new", "NEW", "The name as it should be", new_name).argument().required(),
        dry_run_parameter(dry_run)};
  }

  BulkChange run(Context& context) override {
    BulkChange done = or_refuse(rename_player(context.store(), old_name, new_name, dry_run));
    if (done.games.empty() && old_name != new_name)
      context.hint(why_nobody_is_named(context.store(), old_name));
    return done;
  }
};

template <>
Declaration declaration_of<Rename>() {
  return {.command = "rename",
          .route = "POST /api/rename",
          .summary = "Change a player's name in every game",
          .example = "rename 'Kramnik,V' 'Kramnik, Vladimir'",
          .formats = "text json",
          .make = make<Rename>};
}

}  // namespace boardlog::cli
