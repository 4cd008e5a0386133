// Bringing games in.
#include <atomic>
#include <cmath>

#include <fmt/core.h>

#include "cli/app/importing.hpp"
#include "cli/app/json.hpp"
#include "cli/app/mending.hpp"
#include "cli/app/replay_json.hpp"
#include "cli/args/options.hpp"
#include "cli/serve/route.hpp"
#include "cli/serve/upload.hpp"
#include "cli/terminal/refused.hpp"

namespace boardlog::serve {
namespace {

constexpr std::uint64_t most_upload_bytes = 256U << 20U;
constexpr std::uint64_t most_unpacked_bytes = 2U << 30U;

/// News of an import, which goes on even if no one is listening any more.
class News {
 public:
  explicit News(http::Exchange& exchange) : exchange_(exchange) {}

  /// Nothing is written until `send`, so that a slow reader cannot hold the database.
  void add(const Json& news) { lines_ += json_line(news); }
  [[nodiscard]] std::size_t size() const { return lines_.size(); }

  void send_progress(const ImportReport& counts) {
    if (http::Clock::now() < next_progress_) return;
    next_progress_ = http::Clock::now() + std::chrono::milliseconds(200);
    const double share = static_cast<double>(counts.bytes_read) /
                         static_cast<double>(std::max<std::uint64_t>(counts.total_bytes, 1));
    exchange_.write_if_easy(
        json_line({{"progress", {{"games", counts.games_read}, {"share", share}}}}));
  }

  void send() { exchange_.write(lines_); }

 private:
  http::Exchange& exchange_;
  std::string lines_;
  http::Clock::time_point next_progress_;
};

struct Import : Route {
  app::ImportRequest request;
  std::string name;

  Options options() override {
    ImportOptions& options = request.options;
    return {cli::text_option("--name", "NAME", "What to call the file; it is never opened by that",
                             name),
            cli::game_option("--game", "Read every log as this game", options.game),
            cli::encoding_option(options.encoding),
            cli::pieces_option(options.piece_letters),
            cli::flag_option("--partial", "Also store a refused game up to its first bad move",
                             options.partial),
            cli::flag_option("--keep-duplicates", "Store games that are there already",
                             options.keep_duplicates)};
  }

  Json answer(Call& call) override {
    constexpr std::size_t most_news_bytes = 8U << 20U;
    http::Exchange& exchange = call.exchange();
    Upload upload(name);
    cli::or_refuse(
        exchange.read_body(most_upload_bytes, [&](std::string_view part) { upload.write(part); }));
    if (!upload.unpacks_within(most_unpacked_bytes))
      throw cli::Refused({"the file unpacks to more than 2 GiB; import it on the command line",
                          Code::past_limit,
                          {.most = most_unpacked_bytes}});
    request.paths = {upload.path()};
    request.options.hidden_prefix = upload.folder();
    News news(exchange);
    request.options.on_progress = [&](const ImportReport& counts) { news.send_progress(counts); };
    request.options.on_notice = [&](const ImportNotice& notice) {
      if (news.size() > most_news_bytes) return;
      news.add({{"refusal",
                 Json::parse(app::to_json(Refusal{notice.message, notice.code, notice.facts}))},
                {"text", notice.game_text}});
    };
    Store& store = call.store();
    exchange.begin_stream("application/x-ndjson");
    const ImportReport counts = import_files(store, request.paths, request.options);
    news.add({{"done", Json::parse(app::to_json(counts))}});
    news.send();
    exchange.end_stream();
    return {};
  }
};

struct Mend : Route {
  app::RepairRequest request;
  std::string text;

  Options options() override {
    return {cli::text_option("--text", "TEXT", "A refused game", text).required(),
            cli::game_option("--game", "Read it as this game", request.file.game),
            cli::pieces_option(request.file.piece_letters)};
  }

  Json answer(Call& call) override {
    constexpr std::size_t most_games = 5;
    Upload upload("text");
    upload.write(text);
    request.file.path = upload.path();
    Json games = Json::array();
    const auto take = [&](const app::RepairView& view) {
      if (games.size() == most_games)
        throw cli::Refused(
            {fmt::format("the text may have {} games to mend", most_games), Code::past_limit});
      Json game = Json::parse(app::to_json(view));
      for (std::size_t n = 0; n < view.repair.readings.size(); ++n) {
        const Reading& reading = view.repair.readings[n];
        game["readings"][n]["text"] = mended_text(view.game, reading);
        game["readings"][n]["tree"] =
            app::replay_json({.record = reading.record}, call.site().book.get());
      }
      games.push_back(std::move(game));
    };
    auto counts = app::repair_logs(request, take, [](std::string_view) {});
    if (!counts) throw cli::Refused(without_folder(counts.error(), upload));
    return {{"games", std::move(games)}};
  }

  static Refusal without_folder(Refusal refusal, const Upload& upload) {
    if (refusal.message.starts_with(upload.folder()))
      refusal.message.erase(0, upload.folder().size());
    refusal.facts.file.clear();
    return refusal;
  }
};

}  // namespace

Routes import_routes() {
  return {{.method = "POST",
           .path = "/api/import",
           .summary = "Import the body, which may have 256 MiB, and 2 GiB unpacked; the answer is "
                      "a JSON line for each piece of news",
           .schema = "ImportNews",
           .make = make<Import>,
           .type = "application/x-ndjson",
           .takes_file = true},
          {.method = "POST",
           .path = "/api/repair",
           .summary = "The legal games that a damaged one could be",
           .schema = "Repaired",
           .make = make<Mend>,
           .writes = false}};
}

}  // namespace boardlog::serve
