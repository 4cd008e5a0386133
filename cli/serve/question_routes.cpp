// Questions about many games.
#include <algorithm>

#include <fmt/core.h>

#include "cli/app/counting.hpp"
#include "cli/app/exploring.hpp"
#include "cli/app/exporting.hpp"
#include "cli/app/hints.hpp"
#include "cli/app/json.hpp"
#include "cli/app/players.hpp"
#include "cli/app/searching.hpp"
#include "cli/args/options.hpp"
#include "cli/serve/game_rows.hpp"
#include "cli/serve/route.hpp"
#include "cli/terminal/refused.hpp"

namespace boardlog::serve {
namespace {

/// Narrows the selection to one page of its games, and begins the answer.
Json turn_to_page(Call& call, Selection& selection) {
  selection.limit = page_size(selection.limit);
  const Page page = find_page(call.store(), selection);
  call.note(page.omissions.refusals);
  Json object{{"total", page.total}, {"games", Json::array()}};
  if (page.total == 0) object["hints"] = app::why_nothing_matches(call.store(), selection);
  selection = {.ids = page.ids, .filter = selection.filter, .order = {"given"}};
  return object;
}

struct Games : Route {
  app::Question question;

  Options options() override { return with_filter(question, {}); }

  Json answer(Call& call) override {
    Selection selection = call.selection_of(question);
    Json object = turn_to_page(call, selection);
    object["games"] = game_rows(call, selection.ids, selection.filter.removed);
    return call.with_warnings(std::move(object));
  }
};

struct Search : Route {
  app::SearchRequest request;

  Options options() override {
    return with_filter(
        request.question,
        {cli::text_option("--fen", "FEN", "The position; or give line or pattern", request.fen),
         cli::number_option<GameId>("--like", "ID", "The position of this game", request.like),
         cli::move_option("With like, after this many moves", request.move)});
  }

  Json answer(Call& call) override {
    request.question = call.with_book(request.question);
    app::Search search = cli::or_refuse(app::plan_search(call.store(), request));
    call.note(search.asked.warnings);
    Json object = turn_to_page(call, search.asked.selection);
    const auto render = [&](const app::Arrival& arrival) {
      return row_with_opening(call, app::to_json(arrival), arrival.game);
    };
    const auto take = [&](std::string_view row) { object["games"].push_back(Json::parse(row)); };
    if (!search.asked.selection.ids.empty())
      call.note(app::search_games(call.store(), search, {render, take}).refusals);
    return call.with_warnings(std::move(object));
  }
};

struct Explore : Route {
  app::ExploreRequest request;

  Options options() override {
    constexpr std::int64_t deepest = 20;
    return with_filter(
        request.question,
        {cli::text_option("--fen", "FEN", "Begin here rather than at the start", request.fen),
         cli::texts_option("--move", "MOVE", "Moves that lead to the position; or give line",
                           request.moves),
         cli::number_option<std::size_t>("--depth", "N", "A tree this many single moves deep",
                                         request.depth, 1, deepest),
         cli::number_option<std::int64_t>(
             "--min-games", "N", "Only moves of this many games or more", request.min_games)});
  }

  Json answer(Call& call) override {
    request.question = call.with_book(request.question);
    const app::ExploreView view = cli::or_refuse(app::explore_position(call.store(), request));
    call.note(view.asked.warnings);
    call.note(view.omissions.refusals);
    return call.with_warnings(
        {{"opening", view.opening.text()}, {"moves", objects_in(app::to_json(view))}});
  }
};

struct Stats : Route {
  app::Question question;
  std::string key;
  std::optional<std::size_t> top;

  Options options() override {
    return with_filter(
        question,
        {cli::text_option("--by", "KEY", "opening, eco, year, elo, opponent, game, or a tag", key)
             .required(),
         cli::number_option<std::size_t>("--top", "N", "Only this many rows", top, 1)});
  }

  Json answer(Call& call) override {
    const Statistics found =
        cli::or_refuse(app::statistics(call.store(), call.selection_of(question), key));
    call.note(found.omissions.refusals);
    std::string lines;
    for (std::size_t n = 0; n < found.groups.size() && n != top; ++n)
      lines += app::to_json(found.groups[n]);
    return call.with_warnings({{"groups", objects_in(lines)}});
  }
};

struct Players : Route {
  std::string prefix;
  std::optional<std::size_t> limit;

  Options options() override {
    return {cli::text_option("--prefix", "TEXT", "How words of the name begin", prefix),
            cli::number_option<std::size_t>("--limit", "N", "At most this many", limit)};
  }

  Json answer(Call& call) override {
    Json players = Json::array();
    for (const auto& [name, games] : app::complete_name(call.store(), prefix, page_size(limit)))
      players.push_back({{"name", name}, {"games", games}});
    return {{"players", players}};
  }
};

struct Export : Route {
  app::Question question;
  std::string format;

  Options options() override {
    cli::Option ids = cli::ids_argument("Only these games", question.selection.ids);
    ids.names = "--id";
    return with_filter(question,
                       {cli::format_option(app::export_formats(), format).required(), ids});
  }

  Json answer(Call& call) override {
    constexpr std::size_t part_bytes = 1U << 16U;
    http::Exchange& exchange = call.exchange();
    std::string part;
    const auto send = [&] {
      if (!exchange.has_responded()) {
        exchange.add_header("Content-Disposition",
                            fmt::format("attachment; filename=\"games.{}\"", format));
        exchange.begin_stream("application/octet-stream");
      }
      exchange.write(std::exchange(part, {}));
    };
    const app::ExportRequest request{{format}, call.selection_of(question)};
    cli::or_refuse(app::check_kinds(call.store(), request));
    const app::ExportView view =
        cli::or_refuse(app::export_games(call.store(), request, [&](std::string_view text) {
          if (part.append(text).size() >= part_bytes) send();
        }));
    // A download must not pass for the whole selection if it is not.
    for (const Refusal& refusal : view.refusals) {
      if (refusal.code != Code::warning) throw cli::Refused(refusal);
    }
    send();
    exchange.end_stream();
    return {};
  }
};

}  // namespace

Routes question_routes() {
  return {{"GET", "/api/games", "A page of the games that match", "Games", make<Games>},
          {"GET", "/api/search", "A page of the games that reached a position or pattern", "Games",
           make<Search>},
          {"GET", "/api/explore", "The moves played from a position", "Explored", make<Explore>},
          {"GET", "/api/stats", "Games and scores by group", "Stats", make<Stats>},
          {"GET", "/api/players", "Players by the start of a name, the busiest first", "Players",
           make<Players>},
          {"GET", "/api/export", "The games that match, as a file", "File", make<Export>,
           "application/octet-stream"}};
}

}  // namespace boardlog::serve
