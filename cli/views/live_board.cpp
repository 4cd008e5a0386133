#include "cli/views/live_board.hpp"

#include "cli/views/kind.hpp"
#include "cli/views/placement.hpp"
#include "engine/editing/items.hpp"
#include "engine/model/clocks.hpp"
#include "engine/query/identity.hpp"
#include "engine/query/particulars.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::cli {
namespace {

/// The Board tag, or else what follows the dot in a round such as 3.12.
std::string_view board_number_of(const Tags& tags) {
  std::string_view round = tags["Round"];
  take_until(round, '.');
  const std::string_view board = known_part(tags["Board"]);
  return board.empty() ? known_part(round) : board;
}

/// Each side's seconds after the last of its moves that gives them.
std::array<std::optional<double>, 2> last_clocks_of(const Record& record) {
  std::array<std::optional<double>, 2> clocks;
  const auto first = record.start.turn();
  if (!first) return clocks;
  const ClockReader reader(record);
  const std::vector<Note> notes = record.notes.all();
  for (std::span<const Note> rest = notes; !rest.empty();) {
    const Note& note = take_item(rest).front();
    if (note.kind != Note::Kind::comment || note.after == 0) continue;
    const Side mover = first->after(note.after - 1).side;
    if (const auto left = reader.read(note.text, mover)) clocks.at(index_of(mover)) = left->count();
  }
  return clocks;
}

}  // namespace

void describe(Fields& fields, const LiveBoard& board) {
  const Record& record = board.game.record;
  const std::size_t length = record.moves.size();
  const auto last = record.move_before(length);
  const Position before = record.position_at(last ? length - 1 : 0);
  const Picture picture = (last ? before.after(*last) : before).draw();
  fields.title("LiveBoard");
  add_id_and_kind(fields, board.game);
  fields.add("board", board_number_of(record.tags));
  fields.add("players",
             std::array{player_of(record, Side::first), player_of(record, Side::second)});
  fields.add("ratings", std::array{or_null(rating_of(record, Side::first)),
                                   or_null(rating_of(record, Side::second))});
  fields.add("clocks", last_clocks_of(record));
  fields.meaning("Seconds, after each side's last move");
  fields.add("result", points_of(record) ? result_of(record) : "");
  fields.meaning("Empty while it is unfinished");
  fields.add("moves", length);
  fields.add("first_half", first_half_of(record.start));
  fields.meaning(meaning_of_first_half);
  fields.add("played", last ? before.notate(*last) : "");
  add_own_board(fields, record.start);
  fields.add("pieces", pieces_text(picture));
  fields.meaning(meaning_of_cells);
  fields.add("marked", last ? before.touches(*last) : std::vector<std::size_t>());
  fields.add("frozen", frozen_cells(picture));
}

}  // namespace boardlog::cli
