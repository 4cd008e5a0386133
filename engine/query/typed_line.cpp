#include "engine/query/typed_line.hpp"

#include <fmt/core.h>

#include "engine/logs/pgn/reader.hpp"
#include "engine/logs/written/transcripts.hpp"
#include "engine/model/glyphs.hpp"
#include "engine/model/move_tree.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/lines.hpp"

namespace boardlog {
namespace {

class LineTaker {
 public:
  LineTaker(const Position& start, std::size_t played_before)
      : line{.start = start}, position_(start), played_before_(played_before) {}

  Result<void> take_move(std::string_view text) {
    const std::size_t length = trim(text).size() - glyph_suffix_length(trim(text));
    const auto glyph = glyph_number(trim(text).substr(length));
    const Decision move = position_.decide(glyph ? trim(text).substr(0, length) : text);
    if (!move)
      return tl::unexpected(
          illegal_move(played_before_ + line.moves.size() + 1, text, move.error()));
    position_ = position_.after(line.moves.emplace_back(*move));
    if (glyph) line.notes.add({line.moves.size(), Note::Kind::glyph, *glyph});
    return {};
  }

  Result<void> take_text(std::string_view text) {
    if (!line.kind().reads(text)) return take_words(text);
    const std::size_t before = line.moves.size();
    auto as_one = take_recorded_move(text);
    if (as_one || std::ranges::none_of(trim(text), is_space)) return as_one;
    // "e4 c5" looks like one move, from a square to a square.
    auto as_several = take_words(text);
    return line.moves.size() > before ? as_several : as_one;
  }

  Record line;

 private:
  /// A forced pass need not be typed.
  Result<void> take_recorded_move(std::string_view text) {
    const std::string_view bare = trim(text);
    if (const auto pass =
            position_.pass_before(bare.substr(0, bare.size() - glyph_suffix_length(bare))))
      position_ = position_.after(line.moves.emplace_back(*pass));
    return take_move(text);
  }

  Result<void> take_words(std::string_view text) {
    for (WrittenGame game; !(text = skip_blanks(text)).empty();) {
      const std::size_t length = std::max<std::size_t>(read_pgn_game(text, {}, game), 1);
      if (game.fault) return refuse(Code::bad_log, game.fault->message);
      if (const auto result = line.tags.find("Result"); result && !game.moves.empty())
        return refuse(Code::bad_log, fmt::format("moves follow the result {}", *result));
      if (!game.result.empty()) line.tags.set("Result", game.result);
      game.text = std::exchange(text, text.substr(length)).substr(0, length);
      game.kind = line.kind();
      split_transcripts(game);
      if (auto taken = take_game(game); !taken) return taken;
    }
    return {};
  }

  /// Some games write a move as two words. Empty unless these are such a move.
  [[nodiscard]] std::string joined(std::string_view first, std::string_view second) const {
    std::string both = fmt::format("{} {}", first, second);
    return !line.kind().reads(first) && line.kind().reads(both) ? both : "";
  }

  void add_notes(std::span<const Note> notes) {
    for (std::size_t index = 0; index < notes.size(); ++index) {
      const Note& note = notes[index];
      const bool has_two_words = note.kind == Note::Kind::move && index + 1 < notes.size() &&
                                 notes[index + 1].kind == Note::Kind::move;
      const std::string both = has_two_words ? joined(note.text, notes[index + 1].text) : "";
      line.notes.add({line.moves.size(), note.kind, both.empty() ? note.text : both});
      if (!both.empty()) ++index;
    }
  }

  Result<void> take_game(const WrittenGame& game) {
    auto cursor = game.notes.begin();
    for (std::size_t index = 0;; ++index) {
      add_notes(take_notes(cursor, index));
      if (index == game.moves.size()) return {};
      const std::string_view word = game.move_text(index);
      const std::string both =
          index + 1 < game.moves.size() ? joined(word, game.move_text(index + 1)) : "";
      if (!both.empty()) ++index;
      if (auto taken = take_recorded_move(both.empty() ? word : both); !taken) return taken;
    }
  }

  Position position_;
  std::size_t played_before_;
};

Result<Record> take_all(LineTaker taker, std::span<const std::string> texts,
                        Result<void> (LineTaker::*take)(std::string_view)) {
  for (const std::string& text : texts) {
    if (const auto taken = (taker.*take)(text); !taken) return tl::unexpected(taken.error());
  }
  return std::move(taker.line);
}

}  // namespace

Result<Record> read_line(const Position& start, std::span<const std::string> texts,
                         std::size_t played_before) {
  return take_all({start, played_before}, texts, &LineTaker::take_text);
}

Result<Record> read_sound_line(const Position& start, std::span<const std::string> texts,
                               std::size_t played_before) {
  auto line = read_line(start, texts, played_before);
  if (!line) return line;
  const MoveTree tree(*line);
  if (auto fault = tree.first_fault()) {
    fault->message.insert(0, played_before == 0
                                 ? "in a variation, "
                                 : "in a variation, counting from the first new move, ");
    return tl::unexpected(*fault);
  }
  if (tree.unplayable() > 0)
    return refuse(Code::illegal_move,
                  "a variation must have moves, and follow the move that it replaces");
  line->notes = tree.notes();
  return line;
}

Result<Record> read_moves(const Position& start, std::span<const std::string> moves,
                          std::size_t played_before) {
  return take_all({start, played_before}, moves, &LineTaker::take_move);
}

}  // namespace boardlog
