#include "cli/operations/one_game.hpp"

namespace boardlog::cli {

struct Remove : Operation<Written> {
  std::vector<GameId> ids;
  std::optional<Version> expected;
  bool dry_run = false;

  Parameters parameters() override {
    return {parameter("id", "ID", "The games", ids).argument().required(),
            expected_version_parameter(expected), dry_run_parameter(dry_run)};
  }

  Written run(Context& context) override {
    if (expected && ids.size() != 1) misuse("‹expect-version› goes with one game");
    if (!dry_run) return {ids[0], or_refuse(context.store().remove(ids, expected))};
    for (const GameId id : ids) or_refuse(context.store().load(id));
    return {ids[0], context.store().load(ids[0])->version};
  }

  void display(const Written& /*written*/, Context& /*context*/) override {
    if (dry_run) print(text_of(BulkChange{ids}));
  }
};

template <>
Declaration declaration_of<Remove>() {
  return {.command = "remove",
          .route = "POST /api/games/{id}/remove",
          .summary = "Hide games, until `restore` brings them back",
          .example = "remove 3 4",
          .make = make<Remove>};
}

}  // namespace boardlog::cli
