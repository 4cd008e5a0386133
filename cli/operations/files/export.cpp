#include <algorithm>

#include <fmt/core.h>

#include "cli/operations/files/writing_games.hpp"
#include "cli/operations/operation.hpp"
#include "cli/system/interruption.hpp"
#include "cli/system/output_folder.hpp"
#include "engine/query/particulars.hpp"

namespace boardlog::cli {

std::string month_of(const Record& record) {
  const int day = day_of(read_date(date_text_of(record)));
  return day == 0 ? "unknown" : fmt::format("{:04}-{:02}", day / 10000, day / 100 % 100);
}

struct Export : Operation<Done> {
  Question question;
  Destination destination;
  std::optional<Version> version;
  std::optional<std::int64_t> first_id;
  bool is_by_month = false;
  Selection games;

  Parameters parameters() override {
    constexpr std::int64_t highest_first_id = std::int64_t{1} << 62U;
    return Parameters{parameter("id", "ID", "The games; by default all", question.selection.ids)
                          .argument()} +
           destination.parameters() +
           Parameters{
               parameter("version", "V", "The one game as it stood at this version", version),
               flag("by-month", "Write a table as a file for each month, in the folder of -o",
                    is_by_month)
                   .only(Front::terminal),
               parameter("first-id", "N", "Number a table's games afresh from this", first_id)
                   .between(1, highest_first_id)} +
           question.parameters();
  }

  Done run(Context& context) override {
    const OutputFormat& format = destination.format;
    if (is_by_month && (destination.name.empty() || destination.name == "-"))
      misuse("‹by-month› needs a folder; name one with -o");
    if ((first_id || is_by_month) && format.table.empty())
      misuse(fmt::format("{} goes with ‹table›", first_id ? "‹first-id›" : "‹by-month›"));
    if (version && question.selection.ids.size() != 1) misuse("‹version› goes with one ID");
    games = question.select(context, destination.check(context));
    if (version) or_refuse(context.store().load(games.ids[0], version));
    is_by_month ? write_months(context) : write_file(context);
    return {};
  }

  void write_file(Context& context) {
    if (context.front() == Front::api) {
      check_kinds(context.store());
      if (!version) check_for_games(context.store());
      destination.name =
          destination.format.name == "book" ? "book.html" : "games." + destination.format.name;
    }
    const auto output = context.output(destination.name, question.files_read(games.filter));
    if (output->has_draft()) stop_on_signals();
    GameWriter writer(destination.format, games.filter.book.get(), [&](auto text) {
      end_if_interrupted();
      output->write(text);
    });
    writer.begin_file();
    const bool is_whole = add_games(context, writer, [](const StoredGame&) {});
    writer.end_file();
    end_if_interrupted();
    if (is_whole) {
      output->finish();
    } else if (writer.games() > 0) {
      output->finish_unless_replacing();
    }
  }

  /// The files are named as "month=2019-03/moves.csv". A game of which only the year is known is in
  /// "2019-00", and one with no date in "unknown".
  void write_months(Context& context) {
    if (!games.order.is_by_rising_id() || games.offset > 0 || games.limit)
      misuse("‹by-month› does not go with ‹sort›, ‹reverse›, ‹offset› or ‹limit›");
    games.order.key = "date";
    OutputFolder folder(destination.name);
    const FileSink files = folder.sink();
    GameWriter writer(destination.format, games.filter.book.get(), files.write);
    std::string month;
    add_games(context, writer, [&](const StoredGame& game) {
      const std::string own = month_of(game.record);
      if (own == month) return;
      if (!std::exchange(month, own).empty()) writer.end_file();
      files.begin(
          fmt::format("month={}/{}.{}", month, destination.format.table, destination.format.name));
      writer.begin_file();
    });
    if (!month.empty()) writer.end_file();
    folder.finish();
  }

  /// `before` is told of each game before it is added. False if any were left out.
  bool add_games(Context& context, GameWriter& writer,
                 const std::function<void(const StoredGame&)>& before) const {
    Store& store = context.store();
    std::vector<GameId> ids = first_id ? find_page(store, games).ids : std::vector<GameId>();
    std::ranges::sort(ids);
    const auto work = [&](const StoredGame& game) -> std::optional<GameWriter::Prepared> {
      if (!first_id) return writer.prepare(game, number_of(game.id));
      // A game that has come since the numbering has no number.
      const auto place = std::ranges::lower_bound(ids, game.id);
      if (place == ids.end() || *place != game.id) return std::nullopt;
      return writer.prepare(game, *first_id + (place - ids.begin()));
    };
    const auto take = [&](const StoredGame& game, const GameWriter::Prepared& prepared) {
      before(game);
      writer.add(game, prepared);
      return true;
    };
    const Omissions missed = version ? Omissions() : visit_games(store, games, {work, take});
    if (version) {
      const StoredGame old = or_refuse(store.load(games.ids[0], version));
      if (games.filter.matches(old.record))
        take(old, writer.prepare(old, first_id.value_or(number_of(old.id))));
    }
    context.report(missed);
    const bool is_whole = report_on(context, writer) && missed.refusals.empty();
    if (is_whole && writer.games() == 0) {
      question.explain_empty(context, games);
      if (!games.ids.empty()) context.hint("None of the games that were named matches the filter.");
    }
    return is_whole;
  }

  /// A download has no place for the hint that explains an empty file.
  void check_for_games(Store& store) const {
    Selection first = games;
    first.limit = 1;
    if (games.offset == 0) first.order = {};
    bool has_game = false;
    const Omissions missed = visit_games(
        store, first, GameVisitor::of_each([&](const StoredGame&) { has_game = true; }));
    if (!has_game && missed.refusals.empty())
      throw Refused({"no game matches, so there is nothing to export", Code::no_game_found});
  }

  /// Once a download has begun, it could not say that the format leaves games out.
  void check_kinds(Store& store) const {
    const bool is_a_part = games.limit || games.offset > 0;
    for (const GameKind kind : stored_kinds(store)) {
      const std::string obstacle = destination.format.obstacle_to(kind);
      if (obstacle.empty() || games.filter.game.value_or(kind) != kind) continue;
      Selection of_kind{.ids = is_a_part ? find_page(store, games).ids : games.ids,
                        .filter = games.filter,
                        .limit = 0};
      if (is_a_part && of_kind.ids.empty()) return;
      of_kind.filter.game = kind;
      if (find_page(store, of_kind).total > 0)
        throw Refused({obstacle + "; choose games with ‹game›, or use the ‹format› jsonl",
                       Code::wrong_format});
    }
  }
};

template <>
Declaration declaration_of<Export>() {
  return {
      .command = "export",
      .route = "GET /api/export",
      .summary = "Write games in their own format, or as JSON Lines, a table, a web page or a book",
      .example = "export --player tal --format html -o tal.html",
      .delivery = Delivery::file,
      .make = make<Export>};
}

}  // namespace boardlog::cli
