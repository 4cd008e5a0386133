#include "cli/operations/one_game.hpp"

namespace boardlog::cli {

struct NewGame : Operation<Started> {
  std::optional<GameKind> kind;
  std::string fen;
  TagPairs pairs;

  Parameters parameters() override {
    return {parameter("game", "GAME", "The game", kind).argument().required(),
            parameter("fen", "FEN", "Start from this position", fen),
            parameter("tags", "KEY=VALUE", "Give it this tag", pairs).spelt("--tag")};
  }

  Started run(Context& context) override {
    const Position start = fen.empty() ? kind->start() : or_refuse(kind->from_fen(fen));
    const Tags tags = tags_from(pairs);
    if (const auto refusal = tags_refusal(*kind, tags)) throw Refused(*refusal);
    const Started started{{or_refuse(context.open(true).start(start, tags))}};
    warn_of_slips(context, started, tags);
    return started;
  }
};

template <>
Declaration declaration_of<NewGame>() {
  return {.command = "new",
          .route = "POST /api/games",
          .summary = "Start a game, and print its ID",
          .example = "new GAME --tag White=Ann --tag Black=Ben",
          .make = make<NewGame>};
}

}  // namespace boardlog::cli
