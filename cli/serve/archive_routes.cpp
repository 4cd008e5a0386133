// The archive as a whole, and its feed.
#include <fmt/core.h>

#include "cli/app/board_json.hpp"
#include "cli/app/json.hpp"
#include "cli/app/past.hpp"
#include "cli/args/options.hpp"
#include "cli/serve/route.hpp"
#include "cli/terminal/refused.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::serve {
namespace {

struct About : Route {
  Json answer(Call& call) override {
    Json stored = Json::array();
    for (const GameKind kind : stored_kinds(call.store())) stored.push_back(kind.name());
    const Seq last = last_event(call.store());
    return {{"version", BOARDLOG_VERSION},
            {"read_only", call.site().is_read_only},
            {"has_engine", app::engine_program(call.site().engine).has_value()},
            {"games", find_page(call.store(), {.limit = 0}).total},
            {"last_seq", number_of(last)},
            {"stored", stored}};
  }
};

struct Kinds : Route {
  Json answer(Call& /*call*/) override {
    Json object;
    for (const GameKind kind : GameKind::all()) object["kinds"].push_back(app::kind_json(kind));
    return object;
  }
};

struct Document : Route {
  Json answer(Call& /*call*/) override { return openapi_document(); }
};

struct Feed : Route {
  app::EventsRequest request;

  Options options() override {
    return {cli::number_option<Seq>("--after", "SEQ", "Only events after this one", request.after),
            cli::number_option<GameId>("--id", "ID", "Only those of this game", request.id),
            cli::number_option<std::size_t>("--limit", "N", "End after this many", request.limit)};
  }

  Json answer(Call& call) override {
    constexpr std::chrono::milliseconds time_between_looks{100};
    constexpr std::chrono::seconds longest_silence{15};
    http::Exchange& exchange = call.exchange();
    if (const auto seen = parse_number<std::int64_t>(exchange.header("Last-Event-ID")))
      request.after = Seq{*seen};
    std::string due = next_events(call);
    exchange.begin_stream("text/event-stream");
    for (auto spoke = http::Clock::now();; due = next_events(call)) {
      const bool is_quiet = due.empty();
      // A proxy would take a long silence for the end.
      if (!is_quiet || http::Clock::now() - spoke > longest_silence) {
        exchange.write(is_quiet ? ":\n\n" : due);
        spoke = http::Clock::now();
      }
      if (request.limit == 0 ||
          (is_quiet && exchange.socket().is_closed_within(time_between_looks)))
        break;
    }
    exchange.end_stream();
    return {};
  }

  /// They are sent only once the database is let go, so that a slow reader holds up no writer.
  std::string next_events(const Call& call) {
    constexpr std::size_t most = 500;
    app::EventsRequest some{request.after, request.id,
                            std::min(most, request.limit.value_or(most))};
    Store store = call.open();
    std::string text;
    cli::or_refuse(app::list_events(store, some, [&](const Event& event) {
      text += fmt::format("id: {}\ndata: {}\n", number_of(event.seq), app::to_json(event));
      if (request.limit) --*request.limit;
    }));
    request.after = some.after;
    return text;
  }
};

}  // namespace

Routes archive_routes() {
  return {
      {"GET", "/api/about", "The server and its archive", "About", make<About>},
      {"GET", "/api/kinds", "Each game's board, pieces and patterns", "Kinds", make<Kinds>},
      {"GET", "/api/openapi.json", "This document", "Document", make<Document>},
      {"GET", "/api/events", "The feed, as it happens", "Event", make<Feed>, "text/event-stream"}};
}

}  // namespace boardlog::serve
