#include "cli/operations/one_game.hpp"

namespace boardlog::cli {

struct Restore : GameChange {
  std::optional<Version> version;

  Parameters own_parameters() override {
    return {parameter("version", "V", "Make this version the next one", version)};
  }

  Written run(Context& context) override {
    return {id, or_refuse(restore(context.store(), id, version, expected))};
  }
};

template <>
Declaration declaration_of<Restore>() {
  return {.command = "restore",
          .route = "POST /api/games/{id}/restore",
          .summary = "Bring back a removed game or an old version, and print the new version",
          .example = "restore 3 --version 2",
          .make = make<Restore>};
}

}  // namespace boardlog::cli
