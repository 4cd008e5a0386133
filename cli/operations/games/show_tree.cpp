#include "cli/operations/operation.hpp"
#include "cli/views/replay.hpp"

namespace boardlog::cli {

struct ShowTree : Operation<Replay> {
  GameId id{};
  std::optional<Version> version;
  std::string fens = "true";

  Parameters parameters() override {
    return {
        id_parameter(id), version_parameter(version),
        parameter("fens", "", "With false, no move has its FEN", fens).one_of({"true", "false"})};
  }

  Replay run(Context& context) override {
    constexpr std::size_t most_moves = 100'000;
    StoredGame game = or_refuse(context.store().load(id, version));
    if (game.record.moves.size() > most_moves)
      throw Refused({"a game of over 100,000 moves is too long to show whole",
                     Code::past_limit,
                     {.id = number_of(id), .most = most_moves}});
    return {std::move(game), context.book({}).get(), nullptr, fens == "true",
            context.store().options().threads};
  }
};

template <>
Declaration declaration_of<ShowTree>() {
  return {.route = "GET /api/games/{id}/tree",
          .summary = "A game with its variations, ready to replay",
          .make = make<ShowTree>};
}

}  // namespace boardlog::cli
