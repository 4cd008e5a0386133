#include <cmath>

#include <fmt/core.h>

#include "cli/operations/log_input.hpp"
#include "cli/operations/operation.hpp"
#include "cli/views/mending_report.hpp"
#include "cli/views/replay.hpp"
#include "engine/logs/stream/encoding.hpp"
#include "engine/repair.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/counts.hpp"

namespace boardlog {

void describe(cli::Fields& fields, const Edit& edit) {
  fields.add("move", edit.move_number());
  fields.add("was", edit.was);
  fields.add("now", edit.now);
}

}  // namespace boardlog

namespace boardlog::cli {

struct ShownReading {
  Reading reading = {};
  std::string text = {};
  const OpeningBook* book = nullptr;
};

void describe(Fields& fields, const ShownReading& shown) {
  const Reading& reading = shown.reading;
  fields.add("edits", reading.edits);
  fields.add("fen", reading.record.final_position().fen());
  fields.add("share", std::round(reading.share * 1000) / 1000);
  fields.add("tied", reading.tied);
  if (!fields.is_for_api()) return;
  fields.add("text", shown.text);
  fields.add("tree", Replay{{.record = reading.record}, shown.book});
}

struct DamagedGame {
  WrittenGame game = {};
  Refusal refusal = {};  ///< What an import says of it.
  Repair repair = {};
  const OpeningBook* book = nullptr;
};

void describe(Fields& fields, const DamagedGame& damaged) {
  const auto& [game, refusal, repair, book] = damaged;
  std::vector<ShownReading> readings;
  readings.reserve(repair.readings.size());
  for (const Reading& reading : repair.readings)
    readings.push_back({reading, mended_text(game, reading), book});
  fields.add("game", game.number);
  fields.add("complete", repair.complete);
  fields.add("readings", readings);
  fields.add("fault", repair.fault ? reason_of(game, *repair.fault) : "");
}

struct Repaired {
  Stream<DamagedGame> games;
};

void describe(Fields& fields, const Repaired& view) {
  fields.title("Repaired");
  fields.add_rows("games", view.games);
  fields.meaning("Those that need mending");
}

struct RepairGames : Operation<Repaired> {
  LogFile file;
  std::size_t top = 5;
  std::string output_name;
  std::uint64_t damaged = 0;
  std::uint64_t mended = 0;

  Parameters parameters() override {
    return {parameter("file", "FILE",
                      "The logs, with ?? for an unreadable move and _ for a character; by default "
                      "standard input",
                      file.path)
                .argument(),
            parameter("text", "TEXT", "A refused game", file.text).required().only(Front::api),
            parameter("game", "GAME", "Read every log as this game", file.game),
            parameter("top", "K", "How many readings to give; by default 5", top)
                .between(1, 1000)
                .only(Front::terminal),
            output_parameter("Write the logs here, with each best reading filled in and marked",
                             output_name),
            encoding_parameter(file.encoding).only(Front::terminal),
            pieces_parameter(file.piece_letters)};
  }

  Repaired run(Context& context) override {
    return {[this, &context](const Rows<DamagedGame>& rows) {
      const auto output =
          output_name.empty() ? nullptr : context.output(output_name, {&file.path, 1});
      std::optional<Encoder> encoder;
      const auto copy = [&](std::string_view text) {
        if (output) output->write(encoder.value().encode(text));
      };
      const auto mend = [&](const std::string& name, const WrittenGame& game) {
        const Repair found = repair(game, top);
        copy(found.readings.empty() ? game.text : mended_text(game, found.readings.front()));
        if (found.fault) give(context, rows, {game, refusal_of(name, game, *found.fault), found});
      };
      for_each_log(file, {.marks_gaps = true, .on_other_text = copy}, mend,
                   [&](const Encoding& encoding) {
                     if (!encoder) encoder.emplace(encoding);
                   });
      if (output) output->finish();
      context.hint(damaged == 0 ? "No game needs mending."
                                : fmt::format("Found readings for {} of {}.", with_commas(mended),
                                              counted(damaged, "damaged game")));
      context.end_with(mended == damaged ? Exit::done : Exit::refused);
    }};
  }

  void give(Context& context, const Rows<DamagedGame>& rows, DamagedGame game) {
    constexpr std::uint64_t most_in_a_request = 5;
    if (context.front() == Front::api) {
      if (damaged == most_in_a_request)
        throw Refused(
            {fmt::format("the text may have {} games to mend", damaged), Code::past_limit});
      game.book = context.book({}).get();
    }
    ++damaged;
    if (!game.repair.readings.empty()) ++mended;
    // The mended logs and the report do not share a stream.
    output_name == "-" ? tell(trim(rows.render(game))) : rows.add(game);
    if (game.repair.readings.empty() && (context.format() == "json" || is_reporting_as_json()))
      context.report(game.refusal);
  }

  void display(const Repaired& view, Context& context) override {
    view.games({[&](const DamagedGame& game) {
                  return context.worded(game.refusal.message) + '\n' + text_of(game.repair);
                },
                print});
  }
};

template <>
Declaration declaration_of<RepairGames>() {
  return {.command = "repair",
          .route = "POST /api/repair",
          .summary = "Find the likeliest legal readings of damaged games, with no database",
          .example = "repair scoresheets.pgn -o mended.pgn",
          .formats = "text json",
          .writes = false,
          .make = make<RepairGames>};
}

}  // namespace boardlog::cli
