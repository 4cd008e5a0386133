// The operations that only make sense in the server.

#include <fmt/core.h>

#include "cli/operations/positions.hpp"
#include "cli/serve/call.hpp"
#include "cli/serve/guard.hpp"
#include "cli/serve/openapi.hpp"
#include "cli/serve/request.hpp"
#include "cli/views/placement.hpp"

namespace boardlog::cli {
namespace {

struct ServerFacts {
  bool is_read_only = false;
  bool has_engine = false;
  Seq last_seq{};
  std::size_t games = 0;
  std::vector<std::string_view> stored = {};
};

void describe(Fields& fields, const ServerFacts& about) {
  fields.title("About");
  fields.add("version", std::string_view(BOARDLOG_VERSION));
  fields.add("read_only", about.is_read_only);
  fields.add("has_engine", about.has_engine);
  fields.add("games", about.games);
  fields.add("last_seq", about.last_seq);
  fields.add("stored", about.stored);
}

struct About : Operation<ServerFacts> {
  ServerFacts run(Context& context) override {
    const Site& site = Call::of(context).site();
    Store& store = context.store();
    ServerFacts about{site.is_read_only, engine_program(site.engine).has_value(), last_event(store),
                      find_page(store, {.limit = 0}).total};
    for (const GameKind kind : stored_kinds(store)) about.stored.push_back(kind.name());
    return about;
  }
};

struct Document : AnyOperation {
  void answer(Context& context) override {
    Call::of(context).exchange().respond(200, content_type_of(Delivery::object),
                                         openapi_document());
  }
};

/// See keys.hpp.
struct Secret {
  std::string token;
};

void describe(Fields& fields, const Secret& secret) {
  fields.title("Secret");
  fields.add("token", secret.token);
  fields.meaning("Empty on a public server");
}

struct Pass : Operation<Secret> {
  Secret run(Context& context) override {
    const Call& call = Call::of(context);
    return {call.site().keys ? call.site().keys->trade(secret_of(call.exchange())) : ""};
  }
};

struct Ticket : Operation<Secret> {
  Secret run(Context& context) override {
    const auto& keys = Call::of(context).site().keys;
    return {keys ? keys->issue_ticket() : ""};
  }
};

struct Thought {
  Position position = {};
  Evaluation found = {};
};

struct Thoughts {
  Stream<Thought> thoughts;
};

void describe(Fields& fields, const Thought& thought) {
  const Evaluation& found = thought.found;
  fields.title("Thought");
  fields.add("depth", found.depth);
  fields.add("line", moves_as_played({.start = thought.position, .moves = found.best}));
  fields.add_if(!found.mate, "eval", found.centipawns);
  fields.meaning("Hundredths of a pawn, for White");
  fields.add_known("mate", found.mate);
}

void describe(Fields& fields, const Thoughts& view) { fields.add_rows("thoughts", view.thoughts); }

struct Think : Operation<Thoughts> {
  TypedLine typed;

  Parameters parameters() override { return typed.parameters(); }

  Thoughts run(Context& context) override {
    const Record game = typed.line();
    if (!game.kind().info().uci_setup)
      throw Refused({fmt::format("no UCI engine plays {}", game.kind().name())});
    Call& call = Call::of(context);
    call.end_events_with("event: done\ndata: {}\n\n");
    return {[&call, game](const Rows<Thought>& rows) {
      std::shared_ptr<void> seat;
      call.engine("", seat);
      UciEngine engine(call.site().engine, game.kind());
      or_refuse(engine.evaluate(game.start, game.moves, [&](const Evaluation& found) {
        if (call.exchange().socket().is_closed_within({})) throw http::ClientGone();
        rows.add({game.final_position(), found});
      }));
    }};
  }
};

}  // namespace

std::vector<Declaration> server_routes() {
  return {{.route = "GET /api/about", .summary = "The server and its archive", .make = make<About>},
          {.route = "GET /api/openapi.json", .summary = "This document", .make = make<Document>},
          {.route = "POST /api/pass",
           .summary = "A token for a browser to keep; a printed key that asks for it is spent",
           .writes = false,
           .make = make<Pass>},
          {.route = "POST /api/ticket",
           .summary = "A token for one GET within a minute, to be given as the parameter `token`",
           .writes = false,
           .make = make<Ticket>},
          {.route = "GET /api/engine",
           .summary = "An engine's line at each depth, and then the event `done`",
           .delivery = Delivery::events,
           .make = make<Think>}};
}

}  // namespace boardlog::cli
