// Positions that need not be in any game.
#include <semaphore>

#include <fmt/core.h>

#include "cli/app/board_json.hpp"
#include "cli/app/json.hpp"
#include "cli/app/positions.hpp"
#include "cli/args/options.hpp"
#include "cli/serve/route.hpp"
#include "cli/terminal/refused.hpp"
#include "engine/query/typed_line.hpp"

namespace boardlog::serve {
namespace {

struct OnBoard : Route {
  std::optional<GameKind> kind;
  std::string fen;
  std::vector<std::string> moves;

  Options options() override {
    return {cli::game_option("--game", "The game", kind).required(),
            cli::text_option("--fen", "FEN", "Begin here rather than at the start", fen),
            cli::texts_option("--move", "MOVE", "Moves to play from there", moves)};
  }

  [[nodiscard]] Record line() const {
    const Position start =
        fen.empty() ? kind.value().start() : cli::or_refuse(kind.value().from_fen(fen));
    return cli::or_refuse(read_line(start, moves));
  }
};

struct Reach : OnBoard {
  Json answer(Call& /*call*/) override { return app::position_json(line()); }
};

struct SetUp : Route {
  std::optional<GameKind> kind;
  std::string pieces;
  Side to_move = Side::first;

  Options options() override {
    return {cli::game_option("--game", "The game", kind).required(),
            cli::text_option("--pieces", "CELLS",
                             "Each cell's index with its letters, such as \"4K 60k\"", pieces),
            cli::number_option<Side>("--turn", "N", "0 if the first side is to move, or 1", to_move,
                                     0, 1)};
  }

  Json answer(Call& /*call*/) override {
    return app::position_json(
        {cli::or_refuse(app::position_from_changes(kind.value(), pieces, to_move))});
  }
};

/// Each engine takes a core and some memory, so only a few run at once.
class EngineSeat {
 public:
  EngineSeat() {
    if (!seats().try_acquire_for(std::chrono::seconds(10)))
      throw cli::Refused({"the engines are all busy", Code::engine_failed});
  }
  EngineSeat(const EngineSeat&) = delete;
  EngineSeat& operator=(const EngineSeat&) = delete;
  ~EngineSeat() { seats().release(); }

 private:
  static std::counting_semaphore<>& seats() {
    static std::counting_semaphore<> free(3);
    return free;
  }
};

struct Think : OnBoard {
  Json answer(Call& call) override {
    const Record game = line();
    const Position position = game.final_position();
    if (!position.kind().info().uci_setup)
      throw cli::Refused({fmt::format("no UCI engine plays {}", position.kind().name())});
    http::Exchange& exchange = call.exchange();
    const auto send = [&](const std::string& text) {
      if (!exchange.has_responded()) exchange.begin_stream("text/event-stream");
      exchange.write(text);
    };
    const EngineSeat seat;
    app::UciEngine engine(call.site().engine, position.kind());
    cli::or_refuse(engine.evaluate(game.start, game.moves, [&](const Evaluation& found) {
      if (exchange.socket().is_closed_within({})) throw http::ClientGone();
      Json thought{{"depth", found.depth},
                   {"line", app::played_json({.start = position, .moves = found.best})}};
      thought[found.mate ? "mate" : "eval"] = found.mate.value_or(found.centipawns);
      send(fmt::format("data: {}\n", json_line(thought)));
    }));
    send("event: done\ndata: {}\n\n");
    exchange.end_stream();
    return {};
  }
};

}  // namespace

Routes board_routes() {
  return {{"GET", "/api/position", "A position, with its legal moves as a hand makes them",
           "Position", make<Reach>},
          {"GET", "/api/setup", "The position that some pieces make", "Position", make<SetUp>},
          {"GET", "/api/engine", "An engine's line at each depth, and then the event `done`",
           "Thought", make<Think>, "text/event-stream"}};
}

}  // namespace boardlog::serve
