// What the page of an event asks for, beside the crosstable.

#include "storage/tournaments.hpp"

#include <algorithm>

#include "cli/operations/operation.hpp"
#include "cli/operations/question.hpp"
#include "cli/views/live_board.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

void describe(cli::Fields& fields, const Tournament& tournament) {
  fields.title("Tournament");
  fields.add("name", tournament.name);
  fields.add("games", tournament.games);
  fields.add("unfinished", tournament.unfinished);
  fields.add_if(tournament.first_day != 0, "first_day", day_text(tournament.first_day));
  fields.add_if(tournament.last_day != 0, "last_day", day_text(tournament.last_day));
}

void describe(cli::Fields& fields, const Round& round) {
  fields.add("name", round.name);
  fields.add("games", round.boards.size());
  fields.add("unfinished", round.unfinished);
}

}  // namespace boardlog

namespace boardlog::cli {

struct TournamentList {
  std::size_t total = 0;
  std::vector<Tournament> tournaments = {};
};

void describe(Fields& fields, const TournamentList& list) {
  fields.title("Tournaments");
  fields.add("total", list.total);
  fields.add_rows("tournaments", list.tournaments);
}

struct ListTournaments : Operation<TournamentList> {
  std::string words;
  Paging paging;

  Parameters parameters() override {
    return Parameters{parameter("words", "WORDS", "Only those whose name has them all", words)} +
           paging.parameters();
  }

  TournamentList run(Context& context) override {
    Tournaments found = tournaments(context.store(), {});
    context.report(found.omissions);
    const std::string wanted = fold_accents(words);
    std::erase_if(found.all, [&](const Tournament& tournament) {
      const std::string name = wanted.empty() ? "" : fold_accents(tournament.name);
      for (std::string_view rest = wanted; !rest.empty();) {
        if (!contains(name, take_word(rest))) return true;
      }
      return false;
    });
    return {found.all.size(),
            paging.page_of<Tournament>(found.all, context.page_size(paging.limit))};
  }
};

template <>
Declaration declaration_of<ListTournaments>() {
  return {.route = "GET /api/tournaments",
          .summary = "The values of the Event tag; the one with the newest game first",
          .make = make<ListTournaments>};
}

struct RoundBoards {
  Rounds rounds = {};
  std::optional<std::string> shown = {};
  Stream<LiveBoard> boards = {};
};

void describe(Fields& fields, const RoundBoards& view) {
  fields.title("Round");
  fields.add("rounds", view.rounds.all);
  fields.add("years", view.rounds.years);
  fields.add("round", view.shown);
  fields.meaning("The one whose boards these are; null if there is no such round");
  fields.add_rows("boards", view.boards);
}

struct ShowRound : Operation<RoundBoards> {
  std::string name;
  Question question;

  Parameters parameters() override {
    return Parameters{parameter("round", "ROUND",
                                "3 takes in 3.1, 3.2 and so on; by default the last that has begun",
                                name)} +
           question.parameters({"sort", "reverse"});
  }

  RoundBoards run(Context& context) override {
    Selection games = question.select(context);
    const Paging paging{std::exchange(games.offset, 0), std::exchange(games.limit, std::nullopt)};
    RoundBoards view{rounds(context.store(), games)};
    context.report(view.rounds.omissions);
    const std::vector<Round>& all = view.rounds.all;
    const auto round = name.empty() ? all.begin() + static_cast<std::ptrdiff_t>(view.rounds.current)
                                    : std::ranges::find(all, name, &Round::name);
    Selection page{.order = {"given"}};
    if (round != all.end()) {
      view.shown = round->name;
      page.ids = paging.page_of<GameId>(round->boards, context.page_size(paging.limit));
    }
    page.limit = page.ids.size();
    page.filter.removed = games.filter.removed;
    view.boards = [&context, page](const Rows<LiveBoard>& rows) {
      context.report(visit_games(context.store(), page, rows.visitor([](const StoredGame& game) {
        return LiveBoard{game};
      })));
    };
    return view;
  }
};

template <>
Declaration declaration_of<ShowRound>() {
  return {.route = "GET /api/round",
          .summary = "The rounds of some games, and the boards of one as they stand",
          .make = make<ShowRound>};
}

}  // namespace boardlog::cli
