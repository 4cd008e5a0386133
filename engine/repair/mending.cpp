#include "engine/repair/mending.hpp"

#include <fmt/core.h>

#include "engine/logs/archive_writer.hpp"
#include "engine/logs/json_lines.hpp"
#include "engine/logs/validate.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

std::string remark_on(const Edit& edit, bool tied) {
  const std::string_view doubt = tied ? "; another reading is as good" : "";
  if (!edit.was) return fmt::format("repaired: this move was left out{}", doubt);
  return fmt::format("repaired: {} \"{}\"{}", edit.now ? "was" : "dropped", printable(*edit.was),
                     doubt);
}

/// The game with its edits made, and the place among its moves of each edit's move.
WrittenGame edited(const WrittenGame& game, const Reading& reading,
                   std::vector<std::size_t>& places) {
  WrittenGame mended = game;
  mended.moves.clear();
  mended.notes.clear();
  mended.decoded_moves.clear();
  mended.fault.reset();
  mended.kind_is_guessed = false;
  mended.brace_in_comment.reset();
  const auto add_move = [&](std::string_view text) {
    mended.moves.push_back({static_cast<std::uint32_t>(mended.decoded_moves.size()),
                            static_cast<std::uint32_t>(text.size())});
    mended.decoded_moves += text;
  };
  auto cursor = game.notes.begin();
  auto edit = reading.edits.begin();
  for (std::size_t index = 0;; ++index) {
    for (const Note& note : take_notes(cursor, index))
      mended.notes.add({mended.moves.size(), note.kind, note.text});
    if (index == game.moves.size()) break;
    bool stands = true;
    for (; edit != reading.edits.end() && edit->index == index; ++edit) {
      places.push_back(mended.moves.size());
      if (edit->now) add_move(*edit->now);
      mended.notes.add({mended.moves.size(), Note::Kind::comment, remark_on(*edit, reading.tied)});
      stands = stands && !edit->was;
    }
    if (stands) add_move(game.move_text(index));
  }
  mended.text = mended.decoded_moves;
  return mended;
}

/// Changes the lines in place, since the comments of a contest log are not kept anywhere else.
std::string mended_contest_log(const WrittenGame& game, const Reading& reading) {
  std::string text;
  std::size_t copied = 0;
  const auto copy_up_to = [&](std::size_t offset) {
    text.append(game.text, copied, offset - copied);
    copied = offset;
  };
  if (game.count) {
    copy_up_to(game.count->offset);
    const std::size_t moves = reading.record.moves.size();
    text += std::to_string(moves);
    if (moves != game.count->number)
      text += fmt::format("  # repaired: the count was {}", game.count->number);
    copied += game.count->size;
  }
  for (const Edit& edit : reading.edits) {
    copy_up_to(game.moves[edit.index].offset);
    text += fmt::format("{}# {}{}", edit.now ? *edit.now + "  " : "", remark_on(edit, reading.tied),
                        edit.was ? "" : "\n");
    if (edit.was) copied += edit.was->size();
  }
  copy_up_to(game.text.size());
  return text;
}

}  // namespace

std::optional<Reading> make_reading(const WrittenGame& game, const Changes& changes, bool tied) {
  Reading reading{.tied = tied};
  for (const Change& change : changes) {
    Edit& edit = reading.edits.emplace_back(Edit{.index = change.index});
    if (change.kind != Change::Kind::insert) edit.was = game.move_as_written(change.index);
    if (change.kind != Change::Kind::drop) edit.now = game.kind.spell(change.move);
  }
  std::vector<std::size_t> places;
  const WrittenGame mended = edited(game, reading, places);
  if (validate(mended, reading.record).fault) return std::nullopt;
  const std::vector<Move>& moves = reading.record.moves;
  Position position = reading.record.start;
  std::size_t passes = 0;
  for (std::size_t n = 0, place = 0; n < places.size(); ++place) {
    if (place < mended.moves.size() && position.pass_before(mended.move_text(place)))
      position = position.after(moves.at(place + passes++));
    for (; n < places.size() && places[n] == place; ++n) {
      reading.edits[n].unwritten_passes = passes;
      if (reading.edits[n].now) reading.edits[n].now = position.notate(moves.at(place + passes));
    }
    if (place + passes < moves.size()) position = position.after(moves[place + passes]);
  }
  return reading;
}

std::string mended_text(const WrittenGame& game, const Reading& reading) {
  if (game.format == LogFormat::contest) return mended_contest_log(game, reading);
  std::string text;
  if (game.format == LogFormat::json_lines) {
    write_json_game(reading.record, text);
  } else {
    write_archive_game(reading.record, text, game.piece_letters);
    // As in the log, the line ends after a game belong to what follows it.
    text.resize(trim(text).size());
  }
  return text;
}

}  // namespace boardlog
