#include "cli/views/values.hpp"

#include <fmt/chrono.h>

#include "engine/text/counts.hpp"

namespace boardlog {
namespace {

void add_circumstances(cli::Fields& fields, const std::string& message,
                       const Circumstances& facts) {
  fields.add("message", message);
  fields.meaning("It names a parameter between ‹ and ›");
  fields.add_known("parameter",
                   facts.parameter.empty() ? first_parameter_in(message) : facts.parameter);
  fields.add_known("id", facts.id);
  fields.add_known("version", facts.version);
  fields.add_known("expected", facts.expected);
  fields.add_known("file", facts.file);
  fields.add_known("line", facts.line);
  fields.add_known("game", facts.game);
  fields.add_known("move", facts.move);
  fields.add_known("text", facts.text);
  fields.add_known("rule", facts.rule);
  fields.add_known("least", facts.least);
  fields.add_known("most", facts.most);
  fields.add_known("column", facts.column);
}

}  // namespace

void describe(cli::Fields& fields, const Refusal& refusal) {
  fields.title("Refusal");
  fields.add("code", name_of(refusal.code));
  add_circumstances(fields, refusal.message, refusal.facts);
}

void describe(cli::Fields& fields, const Warning& warning) {
  fields.add("code", std::string_view("warning"));
  add_circumstances(fields, warning.text(), warning.facts);
}

void describe(cli::Fields& fields, const Flaw& flaw) {
  fields.add("reason", flaw.reason);
  fields.add("rest", flaw.rest);
}

void describe(cli::Fields& fields, const Spelling& spelling) {
  fields.title("Spelling");
  fields.add("name", spelling.name);
  fields.add("games", spelling.games);
}

void describe(cli::Fields& fields, const ImportReport& report) {
  fields.title("Imported");
  fields.add("imported", report.imported);
  fields.add_known("updated", report.updated);
  fields.meaning("Only in an update, whose `duplicates` are the records that changed nothing");
  fields.add("duplicates", report.duplicates);
  fields.add("refused", report.refused);
}

void describe(cli::Fields& fields, const BulkChange& done) {
  fields.title("Changed");
  fields.add("change", cli::or_null(done.change));
  fields.add("games", done.games.size());
  fields.add("ids", done.games);
}

}  // namespace boardlog

namespace boardlog::cli {

void add_figures(Fields& fields, const Figures& figures, const std::string& score_of) {
  std::vector<std::pair<std::string_view, std::int64_t>> results;
  for (std::size_t n = 0; n < outcome_count; ++n) {
    if (const auto outcome = static_cast<Outcome>(n);
        outcome <= Outcome::unknown || figures.outcomes[n] > 0)
      results.emplace_back(spelling_of(outcome), figures.outcomes[n]);
  }
  fields.add("games", figures.games());
  fields.add("results", results);
  fields.add("score", figures.score());
  fields.add("score_of", score_of);
  fields.add("elo", figures.elo());
  fields.meaning("The mean of both players' ratings");
  // What those two are made of, so that the figures of several databases can be added up.
  fields.add("points", in_wins(figures.points));
  fields.add("rated", figures.rated);
  fields.add("elo_sum", figures.rating_sum);
  const bool is_personal = figures.is_personal();
  for (std::size_t n = 0; n < fate_names.size(); ++n)
    fields.add_if(is_personal, fate_names[n], figures.player.fates[n]);
  fields.add_if(is_personal, "own_elo", figures.player.own.mean());
  fields.add_if(is_personal, "opponent_elo", figures.player.opponents.mean());
  fields.add_if(is_personal, "performance", figures.player.performance());
  fields.meaning("By FIDE's table, over the games that were played out against rated opponents");
}

std::string text_of(const BulkChange& done) {
  constexpr std::size_t most_named = 20;
  const std::string games = counted(done.games.size(), "game");
  if (done.games.empty()) return "No game needs changing.\n";
  if (done.change != 0)
    return fmt::format("Changed {}. `boardlog revert {}` undoes that.\n", games, done.change);
  std::string ids;
  for (const GameId id : std::span(done.games).first(std::min(done.games.size(), most_named)))
    ids += fmt::format(" {}", number_of(id));
  return fmt::format("Would change {}:{}{}\n", games, ids,
                     done.games.size() > most_named ? " ..." : "");
}

std::string time_text(std::int64_t time) {
  return fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(static_cast<std::time_t>(time)));
}

}  // namespace boardlog::cli
