#include "cli/app/exporting.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "cli/app/page_writer.hpp"
#include "engine/logs/archive_writer.hpp"
#include "engine/logs/contest_writer.hpp"
#include "engine/logs/json_lines.hpp"
#include "engine/logs/tables/positions.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::app {
namespace {

/// One game in a format, or why the format cannot hold it.
struct Exported {
  std::string text = {};
  std::string obstacle = {};
  bool loses_start = false;
};

Exported wrong_kind(std::string_view format, const Record& record) {
  return {.obstacle = fmt::format("the format {} does not hold {}", format, record.kind().name())};
}

Exported as_log(const Record& record) {
  const GameKind kind = record.kind();
  if (!kind.info().has_contest_log) return wrong_kind("log", record);
  if (!kind.is_fragmentary() && !record.has_normal_start())
    return {.obstacle = "a contest log cannot give a start position"};
  Exported exported{.loses_start = !record.start_is_inferred && !record.has_normal_start()};
  write_contest_log(record, exported.text);
  return exported;
}

Exported in_format(std::string_view format, const StoredGame& game) {
  const Record& record = game.record;
  if (format == "log") return as_log(record);
  Exported exported;
  if (format == "jsonl") {
    write_json_game(record, exported.text);
  } else if (format == "csv") {
    write_csv_game(number_of(game.id), record, exported.text);
  } else if (format == record.kind().info().archive_format) {
    write_archive_game(record, exported.text);
  } else if (format != "html") {
    return wrong_kind(format, record);
  }
  return exported;
}

}  // namespace

std::vector<std::string> export_formats() { return {"pgn", "pdn", "log", "jsonl", "csv", "html"}; }

Result<void> check_kinds(Store& store, const ExportRequest& request) {
  const Selection& selection = request.selection;
  for (const GameKind kind : stored_kinds(store)) {
    const Exported sample = in_format(request.format, {.record = {.start = kind.start()}});
    if (sample.obstacle.empty() || selection.filter.game.value_or(kind) != kind) continue;
    Selection of_kind{.ids = selection.limit ? find_page(store, selection).ids : selection.ids,
                      .filter = selection.filter,
                      .limit = 0};
    of_kind.filter.game = kind;
    if (find_page(store, of_kind).total > 0)
      return refuse(Code::wrong_format,
                    sample.obstacle + "; choose games with --game, or use --format jsonl");
  }
  return {};
}

Result<ExportView> export_games(Store& store, const ExportRequest& request, const TextSink& write) {
  const std::string& format = request.format;
  if (std::ranges::count(export_formats(), format) == 0) return refuse("there is no such format");
  if (request.version && request.selection.ids.size() != 1)
    return refuse(Code::usage, "--version goes with one ID");
  const auto old =
      request.version ? store.load(request.selection.ids[0], request.version) : StoredGame{};
  if (!old) return tl::unexpected(old.error());
  ExportView view;
  PageWriter page;
  std::map<std::string, std::uint64_t> left_out;
  std::uint64_t starts_lost = 0;
  const auto work = [&](const StoredGame& game) { return std::optional(in_format(format, game)); };
  const auto take = [&](const StoredGame& game, const Exported& exported) {
    ++(exported.obstacle.empty() ? view.games : left_out[exported.obstacle]);
    if (exported.loses_start) ++starts_lost;
    // The page shares its phrases among the games, so they are added one by one.
    write(format == "html" ? page.add(game, request.selection.filter.book.get()) : exported.text);
    return true;
  };
  if (format == "csv") write(csv_heading);
  if (format == "html") write(PageWriter::begin());
  if (!request.version) {
    view.refusals = visit_games(store, request.selection, {work, take}).refusals;
  } else if (request.selection.filter.matches(old->record)) {
    take(*old, in_format(format, *old));
  }
  if (format == "html") write(page.end());

  for (const auto& [why, games] : left_out) {
    view.refusals.push_back(
        {fmt::format("left out {}: {}; choose games with --game, or use --format jsonl",
                     counted(games, "game"), why),
         Code::wrong_format});
  }
  if (starts_lost > 0) {
    view.refusals.push_back(
        {fmt::format("warning: a contest log gives no start, so that of {} is lost",
                     counted(starts_lost, "game")),
         Code::warning});
  }
  return view;
}

}  // namespace boardlog::app
