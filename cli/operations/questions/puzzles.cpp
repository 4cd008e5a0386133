#include "engine/review/puzzles.hpp"

#include <fmt/core.h>

#include "cli/formats/game_writer.hpp"
#include "cli/operations/operation.hpp"
#include "cli/operations/question.hpp"
#include "cli/views/replay.hpp"
#include "engine/query/matcher.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::cli {

struct PuzzleRow {
  GameId id{};
  std::size_t move = 0;
  std::string played = {};
  std::string pgn = {};
  Replay tree = {};
};

struct PuzzleList {
  Stream<PuzzleRow> puzzles = {};
};

void describe(Fields& fields, const PuzzleRow& row) {
  fields.title("Puzzle");
  fields.add("id", row.id);
  fields.add("move", row.move);
  fields.meaning("The single move of that game that went wrong, counted from 1");
  fields.add("played", row.played);
  fields.add("pgn", row.pgn);
  fields.add_if(fields.is_for_api(), "tree", row.tree);
  fields.meaning("The position before that move, with the better line as its main line");
}

void describe(Fields& fields, const PuzzleList& list) {
  fields.title("Puzzles");
  fields.add_rows("puzzles", list.puzzles);
}

struct Puzzles : Operation<PuzzleList> {
  Question question;
  std::string file;
  Selection games;

  Parameters parameters() override {
    return Parameters{ids_parameter(question.selection.ids),
                      output_parameter("Write the PGN here", file)} +
           question.parameters();
  }

  PuzzleList run(Context& context) override {
    if (!file.empty() && context.format() != "pgn") misuse("‹output› goes with the ‹format› pgn");
    games = question.select(context);
    games.limit = context.page_size(games.limit);
    std::optional<Judgement>& fault = games.filter.judged.fault;
    fault = fault.value_or(Judgement::blunder);
    return {[this, &context](const Rows<PuzzleRow>& rows) { find(context, rows); }};
  }

  void find(Context& context, const Rows<PuzzleRow>& rows) const {
    struct Found {
      std::size_t faults = 0;
      std::vector<std::string> rows = {};
    };
    const Matcher matcher(games.filter);
    const GameWriter writer({"pgn"}, nullptr, nullptr);
    const auto work = [&](const StoredGame& game) {
      const auto faults =
          games.filter.judged.moves_of(game.record, matcher.side_of_named(game.record));
      Found found{faults.size()};
      for (Puzzle& puzzle : puzzles_of(game.record, faults)) {
        StoredGame drill{.id = game.id, .record = std::move(puzzle.record)};
        std::string pgn = writer.prepare(drill, number_of(game.id)).text;
        found.rows.push_back(
            rows.render({game.id, puzzle.move, puzzle.played, std::move(pgn), {std::move(drill)}}));
      }
      return std::optional(std::move(found));
    };
    std::size_t faults = 0;
    std::size_t puzzles = 0;
    const auto take = [&](const StoredGame& /*game*/, const Found& found) {
      faults += found.faults;
      puzzles += found.rows.size();
      for (const std::string& row : found.rows) rows.take(row);
      return true;
    };
    context.report(visit_games(context.store(), games, {work, take}));
    if (faults == 0)
      context.hint("The stored evaluations show no such fault; `analyse` adds evaluations.");
    if (puzzles < faults)
      context.hint(
          fmt::format("{} of the {} had no better line to be the answer; another or a deeper "
                      "analysis may find one.",
                      with_commas(faults - puzzles), counted(faults, "fault")));
  }

  void display(const PuzzleList& list, Context& context) override {
    const auto output = context.output(file, question.files_read(games.filter));
    bool has_any = false;
    list.puzzles({[](const PuzzleRow& row) { return row.pgn; },
                  [&](std::string_view pgn) {
                    output->write(pgn);
                    has_any = true;
                  }});
    if (has_any) output->finish();
  }
};

template <>
Declaration declaration_of<Puzzles>() {
  return {.command = "puzzles",
          .route = "GET /api/puzzles",
          .summary = "Make puzzles of a player's blunders, with the better lines as their answers",
          .example = "puzzles --name 'Novak, Ana' -o blunders.pgn",
          .formats = "pgn json",
          .make = make<Puzzles>};
}

}  // namespace boardlog::cli
