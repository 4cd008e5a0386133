// `deviations` and `gaps`, which both hold games against a repertoire.

#include "storage/repertoire.hpp"

#include <fmt/format.h>

#include "cli/operations/operation.hpp"
#include "cli/operations/question.hpp"
#include "cli/views/game_row.hpp"
#include "engine/core/supervisor.hpp"
#include "engine/model/images.hpp"
#include "engine/query/particulars.hpp"

namespace boardlog::cli {

template <class View>
struct RepertoireQuestion : Operation<View> {
  GameId id{};
  std::string side;
  Question question;
  Selection games;

  Parameters parameters() override {
    return Parameters{parameter("id", "ID", "The game that holds the repertoire", id)
                          .argument()
                          .required(),
                      parameter("side", "SIDE", "The side that the repertoire is for", side)
                          .one_of({"white", "black"})
                          .required()} +
           question.parameters();
  }

  /// It also selects the games.
  Repertoire read_repertoire(Context& context) {
    const Record record = or_refuse(context.store().load(id)).record;
    std::optional<GameKind>& kind = question.selection.filter.game;
    if (kind.value_or(record.kind()) != record.kind())
      misuse(fmt::format("game {} is {}, so ‹game› cannot be {}", number_of(id),
                         record.kind().name(), kind->name()));
    kind = record.kind();
    games = question.select(context);
    if (games.filter.names.size() == 1)
      context.hint(
          "‹name› takes that player's games with both colours; ‹white› and ‹black› take one.");
    const Side white = side_of_white_tag(record.kind());
    return {record, side == "white" ? white : opponent(white)};
  }

  void explain_empty(Context& context, const std::string& if_there_are_games) const {
    const std::vector<GameId> ids = find_page(context.store(), games).ids;
    if (ids.empty()) return question.explain_empty(context, games);
    context.hint(ids == std::vector{id} ? "No game matches but the repertoire itself."
                                        : if_there_are_games);
  }
};

struct Deviation {
  const StoredGame& game = no_game();
  std::size_t move = 0;
  std::string played = {};
  std::string_view by = {};
  std::vector<std::string> expected = {};
};

struct DeviationList {
  Stream<Deviation> deviations = {};
};

void describe(Fields& fields, const Deviation& row) {
  fields.title("Deviation");
  fields.add("id", row.game.id);
  fields.add("move", row.move);
  fields.meaning("The single move, counted from 1, by which the game left the repertoire");
  fields.add("played", row.played);
  fields.add("by", row.by);
  fields.meaning("own or opponent");
  fields.add("expected", row.expected);
}

void describe(Fields& fields, const DeviationList& list) {
  fields.title("Deviations");
  fields.add_rows("deviations", list.deviations);
}

struct Deviations : RepertoireQuestion<DeviationList> {
  DeviationList run(Context& context) override {
    return {[this, &context, repertoire = read_repertoire(context)](const Rows<Deviation>& rows) {
      bool has_rows = false;
      const auto add = [&](const StoredGame& game, const Repertoire::Exit& exit) {
        const Position position = image_of(repertoire.position(exit.place), exit.symmetry);
        Deviation row{game, exit.number, position.notate(exit.move),
                      exit.is_own ? "own" : "opponent"};
        for (const Move move : repertoire.expected_at(exit))
          row.expected.push_back(position.notate(move));
        rows.add(row);
        has_rows = true;
      };
      context.report(find_deviations(context.store(), repertoire, id, games, add));
      if (!has_rows)
        explain_empty(context, "No game left the repertoire before the end of a line.");
    }};
  }

  void display(const DeviationList& list, Context& /*context*/) override {
    const auto line = [](const Cell& number, const std::array<Cell, 6>& cells) {
      constexpr std::array<std::size_t, 5> widths{19, 19, 10, 14, 8};
      std::string text = padded(number, 7, true);
      for (std::size_t n = 0; n < widths.size(); ++n) text += padded(cells[n], widths[n], false);
      return as_line(text + text_of(cells.back()));
    };
    std::string heading = as_heading(
        line("ID", {"First player", "Second player", "Date", "Played", "By", "Expected"}));
    const auto render = [&](const Deviation& row) {
      const Record& record = row.game.record;
      return line(number_of(row.game.id),
                  {std::string(player_of(record, Side::first)),
                   std::string(player_of(record, Side::second)), std::string(date_text_of(record)),
                   move_label(record.start, row.move - 1) + ' ' + row.played, std::string(row.by),
                   fmt::to_string(fmt::join(row.expected, ", "))});
    };
    list.deviations({render, [&](std::string_view text) {
                       print_styled(std::exchange(heading, {}));
                       print(text);
                     }});
  }
};

template <>
Declaration declaration_of<Deviations>() {
  return {.command = "deviations",
          .route = "GET /api/games/{id}/deviations",
          .summary = "Show where each game left a repertoire, and who left it",
          .example = "deviations 7 --side white --white 'Novak, Ana'",
          .formats = "text json",
          .make = make<Deviations>};
}

struct GapRow {
  std::string at;
  std::string label;
  std::string move;
  std::int64_t games = 0;
};

struct GapList {
  std::vector<GapRow> gaps;
};

void describe(Fields& fields, const GapRow& row) {
  fields.title("Gap");
  fields.add("at", row.at);
  fields.meaning("The repertoire's moves that lead to the position; empty for its start");
  fields.add("move", row.move);
  fields.add("games", row.games);
}

void describe(Fields& fields, const GapList& list) {
  fields.title("Gaps");
  fields.add_rows("gaps", list.gaps);
}

std::string text_of(const GapList& list) {
  if (list.gaps.empty()) return "";
  constexpr std::string_view row = "{:>7}  {:<14}  {}\n";
  std::string table = as_heading(fmt::format(row, "Games", "Unanswered", "After"));
  for (const auto& [at, label, move, games] : list.gaps)
    table +=
        fmt::format(row, games, fmt::format("{} {}", label, move), at.empty() ? "the start" : at);
  return table;
}

struct ShowGaps : RepertoireQuestion<GapList> {
  std::int64_t min_games = 1;

  Parameters parameters() override {
    return RepertoireQuestion::parameters() +
           Parameters{
               parameter("min-games", "N", "Only moves of this many games or more", min_games)};
  }

  GapList run(Context& context) override {
    const Repertoire repertoire = read_repertoire(context);
    const Gaps found = find_gaps(context.store(), repertoire, id, games);
    context.report(found.omissions);
    GapList list;
    for (const Gap& gap : found.gaps) {
      if (gap.games < min_games) break;
      check_in();
      const Path path = repertoire.path(gap.place);
      list.gaps.push_back({path_text(repertoire.start(), path),
                           move_label(repertoire.start(), path.size()),
                           repertoire.position(gap.place).notate(gap.move), gap.games});
    }
    if (list.gaps.empty())
      explain_empty(context, found.gaps.empty() ? "These games show no gap in the repertoire."
                                                : "No gap has ‹min-games› games.");
    return list;
  }
};

template <>
Declaration declaration_of<ShowGaps>() {
  return {.command = "gaps",
          .route = "GET /api/games/{id}/gaps",
          .summary = "List the opponents' moves to which a repertoire has no answer",
          .example = "gaps 7 --side white --elo 2400.. --min-games 20",
          .formats = "text json",
          .make = make<ShowGaps>};
}

}  // namespace boardlog::cli
