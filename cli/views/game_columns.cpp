// The one list of a game's columns.

#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "cli/views/game_row.hpp"
#include "engine/query/particulars.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"
#include "storage/model/sameness.hpp"

namespace boardlog::cli {
namespace {

using Row = const GameRow&;

Cell if_known(std::string_view text) {
  return is_informative(text) ? Cell(std::string(text)) : Cell();
}
Cell if_known(std::int64_t number) { return number != 0 ? Cell(number) : Cell(); }

GameColumn::Getter tag_of(const char* key) {
  return [key](Row row) { return if_known(row.game.record.tags[key]); };
}

GameColumn::Getter name_of(Side side) {
  return [side](Row row) { return std::string(player_of(row.game.record, side)); };
}

GameColumn::Getter elo_of(Side side) {
  return [side](Row row) { return if_known(rating_of(row.game.record, side)); };
}

GameColumn::Getter elo_of(int (Particulars::*rating)(const Header&) const, int players = 1) {
  return [=, particulars = Particulars()](Row row) {
    return if_known(((particulars.*rating)(Header::of(row.game.record)) + players - 1) / players);
  };
}

/// Only a whole day that the calendar has is a date; `tags` keeps what was written.
Cell iso_date(Row row) {
  const auto date = read_date(date_text_of(row.game.record));
  if (!date || date->earliest != date->latest) return {};
  const int year = date->earliest / 10000;
  const auto month = static_cast<unsigned>(date->earliest / 100 % 100);
  const auto day = static_cast<unsigned>(date->earliest % 100);
  if (!(std::chrono::year(year) / std::chrono::month(month) / std::chrono::day(day)).ok())
    return {};
  return fmt::format("{:04}-{:02}-{:02}", year, month, day);
}

Cell result_text(Row row) {
  const std::string_view text = result_of(row.game.record);
  return points_of(text, row.game.record.kind()) ? Cell(std::string(text)) : if_known(text);
}

Cell eco_code(Row row) {
  const std::string own = opening_in(row.game.record.tags).eco;
  return if_known(own.empty() ? row.opening().eco : own);
}

Cell tags_as_json(Row row) {
  Fields fields(Fields::Reader::terminal);
  fields.add_all(row.game.record.tags);
  return std::string(trim(fields.finish()));
}

/// As in JSON, a repeated key keeps its first value.
Cell tags_as_lines(Row row) {
  std::string lines;
  std::vector<std::string_view> keys;
  for (const Tag tag : row.game.record.tags) {
    if (std::ranges::find(keys, tag.key) == keys.end())
      lines.append(keys.emplace_back(tag.key)).append("\n").append(tag.value) += '\n';
  }
  return lines;
}

Cell event_or_file(Row row) {
  const StoredGame& game = row.game;
  std::string text = excerpt(game.record.tags["Event"]);
  if (text.empty() && !game.file.empty())
    text = fmt::format("{}:{}", printable(game.file), game.line);
  if (game.record.start_is_inferred) text += " (start inferred)";
  if (game.record.flaw) text += " (partial)";
  return text;
}

std::vector<GameColumn> built_in_columns() {
  using enum ColumnType;
  return {
      {"id", "ID", 7, [](Row row) { return number_of(row.game.id); }, id},
      {"game", "Game", 13, [](Row row) { return std::string(row.game.record.kind().name()); }},
      {"moves", "Plies", 5, [](Row row) { return std::ssize(row.game.record.moves); }, whole},
      {"move", "Move", 5,
       [](Row row) {
         return static_cast<std::int64_t>(row.move.value_or(row.game.record.moves.size()));
       },
       whole},
      {"distance", "Distance", 8,
       [](Row row) { return row.distance ? Cell(std::int64_t{*row.distance}) : Cell(); }, whole},
      {"version", "Version", 3, [](Row row) { return number_of(row.game.version); }, whole},
      {"white", "White", 22, tag_of("White")},
      {"black", "Black", 22, tag_of("Black")},
      {"first", "First player", 19, name_of(Side::first)},
      {"second", "Second player", 19, name_of(Side::second)},
      {"white_elo", "Elo", 4, elo_of(&Particulars::white_rating), whole},
      {"black_elo", "Elo", 4, elo_of(&Particulars::black_rating), whole},
      {"first_elo", "Elo", 4, elo_of(Side::first), whole},
      {"second_elo", "Elo", 4, elo_of(Side::second), whole},
      {"elo", "Elo of both", 4, elo_of(&Particulars::rating_sum, 2), whole},
      {"event", "Event", 28, tag_of("Event")},
      {"site", "Site", 20, tag_of("Site")},
      {"round", "Round", 5, tag_of("Round")},
      {"time_control", "Time control", 9, tag_of("TimeControl")},
      {"date", "Date", 10, [](Row row) { return if_known(date_text_of(row.game.record)); }, date,
       iso_date},
      {"result", "Result", 7, result_text, text,
       [](Row row) { return result_of(row.game.record) == "*" ? Cell() : result_text(row); }},
      {"eco", "ECO", 3, eco_code, text, nullptr, true},
      {"opening", "Opening", 40, [](Row row) { return if_known(row.opening().name); }, text,
       nullptr, true},
      {"eco_opening", "Opening", 26, [](Row row) { return row.opening().text(); }, text, nullptr,
       true},
      {"fen", "FEN", 60, [](Row row) { return row.game.record.final_position().fen(); }},
      {"tags", "Tags", 60, tags_as_json, pairs, tags_as_lines},
      {"digest", "Digest", 32, [](Row row) { return wide_digest_of(row.game.record); }},
      // A file's name can be any bytes, which a typed table cannot hold.
      {"file", "File", 24, [](Row row) { return if_known(row.game.file); }, text,
       [](Row row) { return if_known(printable(row.game.file)); }},
      {"line", "Line", 7,
       [](Row row) { return if_known(static_cast<std::int64_t>(row.game.line)); }, id},
      {"source", "Event or file", 28, event_or_file}};
}

}  // namespace

std::vector<GameColumn> game_columns(const std::vector<std::string>& names) {
  const std::vector<GameColumn> built_in = built_in_columns();
  std::vector<GameColumn> columns;
  for (const std::string& name : names) {
    const auto known = std::ranges::find(built_in, name, &GameColumn::name);
    const auto as_written = [name](Row row) {
      const auto value = row.game.record.tags.find(name);
      return value ? Cell(std::string(*value)) : Cell();
    };
    columns.push_back(
        known != built_in.end()
            ? *known
            : GameColumn{.name = name, .width = 22, .of = as_written, .is_built_in = false});
  }
  return columns;
}

}  // namespace boardlog::cli
