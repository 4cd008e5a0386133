#include "cli/terminal/game_table.hpp"

#include <fmt/core.h>

#include "cli/terminal/console.hpp"
#include "engine/query/particulars.hpp"
#include "engine/text/csv.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

constexpr std::size_t name_width = 20;

struct Player {
  std::string_view name;
  std::string rating;
};

std::string row(std::string_view id, std::string_view game, std::string_view count,
                const Player& first, const Player& second, std::string_view result,
                std::string_view date, std::string_view opening, std::string_view event) {
  std::string line =
      fmt::format("{:>7}  {:<13}  {:>5}  {} {:>4}  {} {:>4}  {}  {}  {}  {}", id, game, count,
                  fit(first.name, name_width), first.rating, fit(second.name, name_width),
                  second.rating, fit(result, 7), fit(date, 10), fit(opening, 26), event);
  line.resize(line.find_last_not_of(' ') + 1);
  return line;
}

Player player_on(const Record& record, Side side) {
  const int rating = rating_of(record, side);
  return {player_of(record, side), rating == 0 ? "" : std::to_string(rating)};
}

}  // namespace

std::string table_heading(std::string_view count_title) {
  return styled(row("ID", "Game", count_title, {"First player", "Elo"}, {"Second player", "Elo"},
                    "Result", "Date", "Opening", "Event or file"),
                "1") +
         '\n';
}

std::string table_row(const StoredGame& game, std::size_t count, const OpeningBook* book) {
  const Record& record = game.record;
  std::string event = excerpt(record.tags["Event"]);
  if (event.empty() && !game.file.empty())
    event = fmt::format("{}:{}", printable(game.file), game.line);
  if (record.start_is_inferred) event += " (start inferred)";
  if (record.flaw) event += " (partial)";
  return row(std::to_string(number_of(game.id)), record.kind().name(), std::to_string(count),
             player_on(record, Side::first), player_on(record, Side::second), result_of(record),
             date_text_of(record),
             (book != nullptr ? book->of(record) : opening_in(record.tags)).text(), event) +
         '\n';
}

std::string csv_table_row(const StoredGame& game) {
  std::string output;
  const Tags& tags = game.record.tags;
  write_csv_row({std::to_string(number_of(game.id)), game.record.kind().name(),
                 std::to_string(game.record.moves.size()), std::to_string(number_of(game.version)),
                 tags["White"], tags["Black"], result_of(game.record), date_text_of(game.record),
                 tags["Event"], tags["Site"], tags["Round"], game.file},
                output);
  return output;
}

}  // namespace boardlog::cli
