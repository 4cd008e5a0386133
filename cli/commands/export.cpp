#include <map>

#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "engine/drawing/page_writer.hpp"
#include "engine/logs/archive_writer.hpp"
#include "engine/logs/contest_writer.hpp"
#include "engine/logs/csv_writer.hpp"
#include "engine/logs/json_lines.hpp"

namespace boardlog::cli {
namespace {

bool loses_known_start(const Record& record) {
  return record.kind().is_fragmentary() && !record.start_is_inferred && !record.has_normal_start();
}

class Export : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(
        selection_,
        {ids_argument("The games; by default all", selection_.ids),
         format_option({"pgn", "pdn", "log", "jsonl", "csv", "html"}, format_).required(),
         text_option("-o,--output", "FILE", "Write here rather than to standard output",
                     output_name_)});
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    OutputFile output(output_name_, context);
    PageWriter page;
    std::map<std::string, std::uint64_t> left_out;
    std::uint64_t starts_lost = 0;
    if (format_ == "csv") output.write(csv_heading);
    if (format_ == "html") output.write(PageWriter::begin());
    const Omissions omissions = scan(
        store, selection_,
        [&](const StoredGame& game, std::string& text) {
          if (obstacle(game.record).empty()) write(game, text);
          return true;
        },
        [&](const StoredGame& game, std::string_view text) {
          if (const std::string why = obstacle(game.record); !why.empty()) ++left_out[why];
          if (format_ == "log" && loses_known_start(game.record)) ++starts_lost;
          output.write(format_ == "html" ? page.add(number_of(game.id), game.record) : text);
        });
    if (format_ == "html") output.write(page.end());
    output.finish();

    for (const auto& [why, games] : left_out) {
      tell(fmt::format("boardlog: left out {}: {}; choose games with --game, or use --format jsonl",
                       counted(games, "game"), why));
    }
    if (starts_lost > 0) {
      tell(fmt::format("boardlog: warning: a contest log gives no start, so that of {} is lost",
                       counted(starts_lost, "game")));
    }
    const Exit status = tell(omissions);
    return status == Exit::done && !left_out.empty() ? Exit::refused : status;
  }

 private:
  /// Why the format cannot hold this game; empty if it can.
  [[nodiscard]] std::string obstacle(const Record& record) const {
    const GameInfo& info = record.kind().info();
    const bool is_archive = format_ == "pgn" || format_ == "pdn";
    if ((is_archive && format_ != info.archive_format) ||
        (format_ == "log" && !info.has_contest_log)) {
      return fmt::format("the format {} does not hold {}", format_, info.name);
    }
    const bool loses_start =
        format_ == "log" && !record.kind().is_fragmentary() && !record.has_normal_start();
    return loses_start ? "a contest log cannot give a start position" : "";
  }

  void write(const StoredGame& game, std::string& text) const {
    if (format_ == "pgn" || format_ == "pdn") write_archive_game(game.record, text);
    if (format_ == "log") write_contest_log(game.record, text);
    if (format_ == "jsonl") write_json_game(game.record, text);
    if (format_ == "csv") write_csv_game(number_of(game.id), game.record, text);
  }

  Selection selection_;
  std::string format_;
  std::string output_name_;
};

}  // namespace

extern const CommandEntry export_command{
    "export", "Write games as PGN, PDN, contest logs, JSON Lines, CSV or a web page",
    "boardlog export --player tal --format html -o tal.html", make_command<Export>};

}  // namespace boardlog::cli
