#include "cli/sql/board.hpp"

#include <fmt/core.h>

#include "cli/operations/books.hpp"
#include "cli/operations/positions.hpp"
#include "cli/views/shown.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog::cli::sql {
namespace {

void check_format(std::string_view format) {
  for (std::string_view known = board_formats; !known.empty();) {
    if (take_word(known) == format) return;
  }
  misuse(fmt::format("board has no format {}; it has {}", excerpt(format), board_formats));
}

StoredGame game_named(sqlite3* connection, std::string_view text) {
  const auto id = parse_number<std::int64_t>(text);
  if (!id) misuse(fmt::format("board needs a game's ID first, and {} is none", excerpt(text)));
  HostArchive archive(connection);
  if (!archive.edition.has(GameId{*id}))
    throw Refused(no_such_game(GameId{*id}, archive.edition.extent().last_game));
  StoredGame game = archive.edition.load(GameId{*id});
  if (game.removed) throw Refused(game_was_removed(game));
  return game;
}

std::string board_of(const StoredGame& game, std::string_view number, std::string_view format) {
  const std::size_t move = move_in(game, number);
  Shown shown{{game, move, game.record.position_at(move == 0 ? 0 : move - 1)}};
  if (format == "text" || format == "json") {
    static const std::shared_ptr<const OpeningBook> book = read_book({});
    shown.opening = GameRow{game, book.get()}.opening();
  }
  std::string text = format == "json"
                         ? Fields::json_of(shown)
                         : format_board(format, shown.moment,
                                        {.opening = shown.opening.text(), .has_colour = false});
  if (text.ends_with('\n')) text.pop_back();
  return text;
}

}  // namespace

void give_board(sqlite3_context* result, int count, sqlite3_value** values) noexcept {
  try {
    const auto id = text_in(values[0]);
    const auto number = text_in(values[1]);
    const auto format = count > 2 ? text_in(values[2]) : "text";
    if (!id || !number || !format) return;
    check_format(*format);
    give_text(result,
              board_of(game_named(sqlite3_context_db_handle(result), *id), *number, *format));
  } catch (...) {
    char* message = present_error();
    message == nullptr ? sqlite3_result_error_nomem(result)
                       : sqlite3_result_error(result, message, -1);
    sqlite3_free(message);
  }
}

}  // namespace boardlog::cli::sql
