#include "cli/app/exporting.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/query/particulars.hpp"

namespace boardlog::app {
namespace {

/// Is told of each game before it is added.
using BeforeGame = std::function<void(const StoredGame&)>;

/// Adds the games of a request, and gives those that could not be had.
Result<std::vector<Refusal>> add_games(Store& store, const ExportRequest& request,
                                       GameWriter& writer, const BeforeGame& before) {
  std::vector<GameId> ids;
  if (request.first_id) ids = find_page(store, request.selection).ids;
  std::ranges::sort(ids);
  const auto work = [&](const StoredGame& game) -> std::optional<GameWriter::Written> {
    if (!request.first_id) return writer.prepare(game, number_of(game.id));
    // A game that has come since the numbering has no number.
    const auto place = std::ranges::lower_bound(ids, game.id);
    if (place == ids.end() || *place != game.id) return std::nullopt;
    return writer.prepare(game, *request.first_id + (place - ids.begin()));
  };
  const auto take = [&](const StoredGame& game, const GameWriter::Written& written) {
    before(game);
    writer.add(game, written);
    return true;
  };
  if (!request.version) return visit_games(store, request.selection, {work, take}).refusals;
  return store.load(request.selection.ids[0], request.version).map([&](const StoredGame& old) {
    if (request.selection.filter.matches(old.record))
      take(old, writer.prepare(old, request.first_id.value_or(number_of(old.id))));
    return std::vector<Refusal>();
  });
}

Result<GameWriter> writer_for(Store& store, const ExportRequest& request, const TextSink& write) {
  if (request.first_id && request.output.table.empty())
    return refuse(Code::usage, "--first-id goes with --table");
  if (request.version) {
    if (request.selection.ids.size() != 1) return refuse(Code::usage, "--version goes with one ID");
    const auto old = store.load(request.selection.ids[0], request.version);
    if (!old) return tl::unexpected(old.error());
  }
  return GameWriter::of(request.output, request.selection.filter.book.get(), write);
}

ExportView view_with(const GameWriter& writer, const std::vector<Refusal>& omissions) {
  ExportView view = writer.view();
  view.refusals.insert(view.refusals.begin(), omissions.begin(), omissions.end());
  return view;
}

std::string month_of(const Record& record) {
  static const Particulars particulars;
  const int day = day_of(particulars.date(Header::of(record)));
  return day == 0 ? "unknown" : fmt::format("{:04}-{:02}", day / 10000, day / 100 % 100);
}

}  // namespace

Result<void> check_kinds(Store& store, const ExportRequest& request) {
  const Selection& selection = request.selection;
  for (const GameKind kind : stored_kinds(store)) {
    const std::string obstacle = obstacle_to(request.output.format, kind);
    if (obstacle.empty() || selection.filter.game.value_or(kind) != kind) continue;
    Selection of_kind{.ids = selection.limit ? find_page(store, selection).ids : selection.ids,
                      .filter = selection.filter,
                      .limit = 0};
    of_kind.filter.game = kind;
    if (find_page(store, of_kind).total > 0)
      return refuse(Code::wrong_format,
                    obstacle + "; choose games with --game, or use --format jsonl");
  }
  return {};
}

Result<ExportView> export_games(Store& store, const ExportRequest& request, const TextSink& write) {
  auto writer = writer_for(store, request, write);
  if (!writer) return tl::unexpected(writer.error());
  writer->begin_file();
  return add_games(store, request, *writer, [](const StoredGame&) {}).map([&](const auto& missed) {
    writer->end_file();
    return view_with(*writer, missed);
  });
}

Result<ExportView> export_by_month(Store& store, ExportRequest request, const FileSink& files) {
  const Output& output = request.output;
  Selection& selection = request.selection;
  if (output.table.empty()) return refuse(Code::usage, "--by-month goes with --table");
  if (!selection.order.is_by_rising_id() || selection.offset > 0 || selection.limit)
    return refuse(Code::usage,
                  "--by-month does not go with --sort, --reverse, --offset or --limit");
  selection.order.key = "date";
  auto writer = writer_for(store, request, files.write);
  if (!writer) return tl::unexpected(writer.error());
  std::string month;
  const auto turn_page = [&](const StoredGame& game) {
    const std::string own = month_of(game.record);
    if (own == month) return;
    if (!std::exchange(month, own).empty()) writer->end_file();
    files.begin(fmt::format("month={}/{}.{}", month, output.table, output.format));
    writer->begin_file();
  };
  return add_games(store, request, *writer, turn_page).map([&](const auto& missed) {
    if (!month.empty()) writer->end_file();
    return view_with(*writer, missed);
  });
}

}  // namespace boardlog::app
