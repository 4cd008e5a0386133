#include "cli/views/moment.hpp"

#include <fmt/core.h>

#include "cli/views/text_board.hpp"
#include "engine/drawing/caption.hpp"
#include "engine/drawing/svg.hpp"
#include "engine/model/drawings.hpp"
#include "engine/query/particulars.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

std::string text_of(const Moment& moment, const Picture& picture, const BoardLook& look) {
  const Record& record = moment.record();
  std::string text = styled(heading_of(moment.game), "1", look.has_colour) + '\n';
  if (const std::string details = details_of(record); !details.empty()) text += details + '\n';
  if (!look.opening.empty()) text += printable(look.opening) + '\n';
  text += caption_of(record, moment.move, moment.before);
  if (const auto last = record.move_before(moment.move))
    text += fmt::format(" ({})", moment.before.describe(*last));
  text += "\n\n";
  for (const std::string& line :
       draw_text(picture, look.has_colour, SIZE_MAX, look.is_flipped).lines) {
    text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  }
  text += fmt::format("\n{}. {}.\n", picture.status, picture.legend);
  for (const std::string& remark : remarks_on(picture)) text += remark + '\n';
  if (record.flaw && moment.move == record.moves.size())
    text += "Stored in part. Stopped at " + printable(record.flaw->reason) + '\n';
  return text;
}

}  // namespace

void add_position(Fields& fields, const Moment& moment) {
  add_id_and_kind(fields, moment.game);
  fields.add("move", moment.move);
  fields.add("fen", moment.position().fen());
  fields.add("start", moment.game.record.start.fen());
}

void describe(Fields& fields, const Moment& moment) {
  fields.title("Moment");
  add_position(fields, moment);
  add_tags_and_state(fields, moment.game);
}

std::string heading_of(const StoredGame& game) {
  return fmt::format("Game {}, {}", number_of(game.id), printable(title_of(game.record)));
}

std::string details_of(const Record& record) {
  std::string details;
  for (const std::string_view value :
       {record.tags["Event"], date_text_of(record), result_of(record)}) {
    if (value.find_first_not_of("?.*") != std::string_view::npos)
      details += (details.empty() ? "" : ", ") + printable(value);
  }
  return details;
}

std::string format_board(std::string_view format, const Moment& moment, const BoardLook& look) {
  const Record& record = moment.record();
  const Position position = moment.position();
  if (format == "fen") return position.fen() + '\n';
  if (format == "judge")
    return record.flaw && moment.move == record.moves.size() ? "Error\n"
                                                             : position.judge(record.start);
  Picture picture = position.draw(record.move_before(moment.move));
  if (format == "text") return text_of(moment, picture, look);
  picture.drawings = drawings_in(MoveTree(record).annotations_at({.move = moment.move}), picture);
  return svg_document(
      picture, title_of(record),
      fmt::format("{}. {}.", caption_of(record, moment.move, moment.before), picture.status),
      look.is_flipped);
}

}  // namespace boardlog::cli
